"""Every finished or imported game, and the ways to find one. docs/archive.md describes them."""
