"""Lichess's Board and Bot API, as a translation over the club. docs/bots.md says how it differs from theirs."""
