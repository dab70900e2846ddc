"""Serves the built client's files from memory, each compressed once, since a whole school asks for the same few."""

import asyncio
import gzip
from mimetypes import guess_type
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response


class _Asset(NamedTuple):
    media_type: str | None
    plain: bytes
    packed: bytes


class Assets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept: dict[str, _Asset] = {}

    async def serve(self, request: Request) -> Response:
        name, headers = request.path_params["name"], {"vary": "Accept-Encoding"}
        if name not in self._kept:
            if not (found := await asyncio.to_thread(self._read, name)):
                raise HTTPException(404)
            self._kept[name] = found
        media_type, plain, packed = self._kept[name]
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(packed, headers=headers | {"content-encoding": "gzip"}, media_type=media_type)
        return Response(plain, headers=headers, media_type=media_type)

    def _read(self, name: str) -> _Asset | None:
        """The name is only compared, so it cannot lead out of the folder."""
        for file in self._folder.glob("*"):
            if file.name == name:
                plain = file.read_bytes()
                return _Asset(guess_type(name)[0], plain, gzip.compress(plain))
        return None
