"""However and whenever a socket closes, it is an ordinary departure, and nothing is logged."""

import asyncio
import gc
import logging

import pytest
from websockets.frames import Frame, Opcode

from kibitz.club.club import Club
from kibitz.server.bodies import MAX_SOCKET_MESSAGE_BYTES
from tests.server.runtime.bare_socket import PING, bare_socket, table_path
from tests.support.in_process import serving, until

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.parametrize("database", ["sqlite"], indirect=True),
    pytest.mark.usefixtures("either_way"),
]

CLOSE, NOT_UTF8 = Frame(Opcode.CLOSE, b""), Frame(Opcode.TEXT, b"\xff")
OVERSIZED = Frame(Opcode.TEXT, b" " * (MAX_SOCKET_MESSAGE_BYTES + 1))
WAYS = {
    "client_closes": lambda client, _: client.send(CLOSE),
    "client_vanishes": lambda client, _: client.abort(),
    "missed_pong": lambda _, connection: connection.keepalive_timeout(),
    "oversized_frame": lambda client, _: client.send(OVERSIZED),
    "broken_frame": lambda client, _: client.write(b"\xff\x80\0\0\0\0"),
    "not_utf8": lambda client, _: client.send(NOT_UTF8),
    "not_utf8_and_closes": lambda client, _: client.send(NOT_UTF8, CLOSE),
    "shutdown": lambda _, connection: connection.shutdown(),
}
# A socket, and the type of the message that the server is about to send on it.
MOMENTS = [
    ("table", "snapshot"),
    ("table", "pong"),
    ("missing_table", "error"),
    ("missing_table", "websocket.close"),
    ("lobby", "lobby"),
    ("lobby", "pong"),
]


@pytest.fixture
def faults(caplog):
    def logged():
        gc.collect(1)  # a task's unheeded exception is logged when the task is freed
        return [caplog.handler.format(each) for each in caplog.records if each.levelno >= logging.ERROR]

    return logged


async def path_of(server, socket):
    paths = {"missing_table": "/v1/tables/missing/socket", "lobby": "/v1/lobby/socket"}
    return paths.get(socket) or await table_path(server)


def linger(connection):
    """Keeps a connection from learning that it is gone, as unsent data does. Gives what ends that."""
    lost = asyncio.Event()
    connection.connection_lost = lambda _: lost.set()

    async def let_go():
        await lost.wait()
        del connection.connection_lost
        connection.connection_lost(None)

    return let_go


@pytest.mark.parametrize("way", WAYS)
async def test_a_socket_may_close_just_before_any_message(database, gate, faults, way):
    asyncio.get_running_loop().set_exception_handler(None)  # so that it logs, as a server's loop does
    async with serving(Club(database)) as server:
        for socket, gate.type in MOMENTS:
            gate.connection = None
            gate.opened.clear()
            async with bare_socket(server, await path_of(server, socket)) as client:
                await client.receive()
                if gate.type == "pong":
                    client.send(PING)
                connection = await until(lambda: gate.connection)
                let_go = linger(connection)
                WAYS[way](client, connection)
                await until(connection.transport.is_closing)
                gate.opened.set()
                await asyncio.sleep(0)
                await let_go()
                await until(lambda: not server.tasks)
            assert faults() == [], (socket, gate.type)


@pytest.mark.parametrize("way", ["client_vanishes", "shutdown"])
@pytest.mark.parametrize("socket", ["table", "lobby"])
async def test_a_socket_may_close_before_it_is_accepted(database, gate, faults, socket, way):
    gate.type = "websocket.accept"
    async with serving(Club(database)) as server, bare_socket(server, await path_of(server, socket)) as client:
        connection = await until(lambda: gate.connection)
        gate.opened.set()
        WAYS[way](client, connection)
        await until(lambda: not server.tasks)
    assert faults() == []


async def test_the_server_may_stop_while_a_socket_is_closing_and_still_tells_the_others(database, faults):
    async with (
        serving(Club(database), timeout_graceful_shutdown=0) as server,
        bare_socket(server, "/v1/lobby/socket") as leaving,
    ):
        await leaving.receive()
        (connection,) = server.connections
        let_go = linger(connection)
        leaving.send(CLOSE)
        await until(connection.transport.is_closing)
        async with bare_socket(server, "/v1/lobby/socket") as staying:
            await staying.receive()
            await server.stop()
            while (frame := await staying.receive()).opcode is not Opcode.CLOSE:
                pass
            assert frame.data == (1012).to_bytes(2)
    await let_go()
    assert faults() == []
