"""Runs the app under uvicorn."""

import socket

import uvicorn

from kibitz.club.club import Club
from kibitz.server.app import create_app
from kibitz.server.bodies import MAX_SOCKET_MESSAGE_BYTES


def run(club: Club, listener: socket.socket) -> None:
    """Serve until a signal says to stop."""
    config = uvicorn.Config(
        create_app(club),
        ws="websockets-sansio",
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # a compressor costs more memory than the rest of a socket
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run([listener])
