"""A process that imports for the server: a PGN file on stdin, and lines of JSON out."""

import asyncio
import json
import os
import signal
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import URL

from kibitz.club.archive.importing import Importer, Remark, share_the_gil
from kibitz.club.archive.uploads import JOB_VARIABLE, MAX_UNPACKED_BYTES
from kibitz.club.refusals import Malformed, Problem
from kibitz.games.chess import pgn
from kibitz.games.chess.pgn.unpacking import expands_past
from kibitz.storage.database import Database, Unavailable
from kibitz.storage.postgres import postgres_engine
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.refusals import Refusal


async def _report(importer: Importer, encoding: str | None) -> None:
    def tell_totals(type: str) -> None:
        _tell(type=type, **asdict(importer.totals), read_bytes=sys.stdin.buffer.tell())

    try:
        _require_within_limit(sys.stdin.buffer)
        async for news in importer.run(pgn.read(sys.stdin.buffer, encoding)):
            if isinstance(news, Remark):
                _tell(**asdict(news))
            else:
                tell_totals("progress")
    except UnicodeError:
        refusal = Malformed(
            "the file is not {encoding}: choose another encoding", key="wrong_encoding", encoding=str(encoding)
        )
        _tell(type="error", **asdict(Problem.of(refusal)))
    except Refusal as fault:
        tell_totals("progress")
        _tell(type="error", **asdict(Problem.of(fault)))
    else:
        tell_totals("done")


def _require_within_limit(file: BinaryIO) -> None:
    """Unpacking is far quicker than importing, so a file that is too large is refused before any game is stored."""
    is_too_large = expands_past(file, MAX_UNPACKED_BYTES)
    file.seek(0)
    if is_too_large:
        raise Malformed(
            "the file unpacks to more than {size} MiB: split it into smaller files",
            key="unpacks_too_large",
            size=MAX_UNPACKED_BYTES // 2**20,
        )


def _tell(**line: object) -> None:
    print(json.dumps(line), flush=True)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    share_the_gil()
    address, importer_id, quota, encoding = json.loads(os.environ[JOB_VARIABLE])
    url = URL.create(**address)
    engine = sqlite_engine(Path(url.database or "")) if url.get_backend_name() == "sqlite" else postgres_engine(url)
    with closing(Database(engine)) as database:
        try:
            asyncio.run(_report(Importer(database, importer_id, quota), encoding))
        except (Unavailable, BrokenPipeError):  # a broken pipe means that the server has gone
            os._exit(1)


if __name__ == "__main__":
    main()
