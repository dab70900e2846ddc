"""Our own routes and sockets, by subject."""
