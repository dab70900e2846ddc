"""Connects to PostgreSQL."""

from sqlalchemy import URL, Engine, create_engine

# A frozen node loses its locks after a second, and no query waits for a lock or a dead host for long.
_SESSION = "-c idle_in_transaction_session_timeout=1000 -c lock_timeout=5000 -c synchronous_commit=on"
_DEFAULTS = {"connect_timeout": "2", "tcp_user_timeout": "5000", "options": _SESSION, "client_encoding": "utf8"}


def postgres_engine(url: URL) -> Engine:
    """The URL's own parameters win over ours. Needs the `cluster` extra."""
    url = url.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **url.query})
    return create_engine(url, hide_parameters=True)
