"""Thin edges over the club: the HTTP and WebSocket API, and the built client."""
