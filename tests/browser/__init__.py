"""A package, so that the browser fixture ends with these tests."""
