"""Connects to PostgreSQL. Needs the `cluster` extra."""

from sqlalchemy import URL, Connection, Engine, create_engine, event

# A frozen node loses its locks after two seconds, and no query waits long for a lock or a dead host.
_SESSION = "-c idle_in_transaction_session_timeout=2000 -c lock_timeout=5000 -c synchronous_commit=on"
_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": "2",
    "tcp_user_timeout": "5000",
    # A host may also vanish after it has acknowledged a query, and then only a probe finds it gone.
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "keepalives_count": "3",
}


def postgres_engine(url: URL) -> Engine:
    """The URL's own parameters win over ours."""
    query = {**_DEFAULTS, **url.query, "options": f"{_SESSION} {url.query.get('options', '')}"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    engine = create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A read needs no transaction, and is two round trips quicker without.
        if connection.get_execution_options().get("writes"):
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")

    return engine
