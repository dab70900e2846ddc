"""Connects to PostgreSQL, and finds who else has. Needs the `cluster` extra."""

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select, text

# A frozen node loses its locks after two seconds, and no query waits long for a lock or a dead host.
# Compiling a search of the archive would take longer than running it.
_SESSION = "-c idle_in_transaction_session_timeout=2000 -c lock_timeout=5000 -c synchronous_commit=on -c jit=off"
_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": "2",
    "tcp_user_timeout": "5000",
    # A host may also vanish after it has acknowledged a query, and then only a probe finds it gone.
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "keepalives_count": "3",
}
# A dead host's sessions linger, so only those in use count. When another role's were last used cannot be seen.
_NODES = text("""
    SELECT split_part(application_name, ' ', 3) FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(application_name, 'kibitz node ')
    AND (state_change < now() - interval '4 seconds') IS NOT TRUE
""")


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


def other_nodes(connection: Connection, node: str) -> set[str]:
    """Those that have asked this lately. Asking puts the node's id in its session's name, and writes nothing."""
    connection.execute(select(func.set_config("application_name", f"kibitz node {node}", False)))
    return set(connection.scalars(_NODES)) - {node}
