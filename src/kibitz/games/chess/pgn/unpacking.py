"""A file's bytes, unpacked a little at a time. Its first bytes tell how it is packed, whatever its name."""

import re
import struct
import sys
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO, Protocol

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

# A file's name within a zip, or "", and its bytes.
Member = tuple[str, Iterator[bytes]]

_PIECE = 2**16
_STEP = 2**12  # small, since a fault costs what its step would have given
_CUT = "the compressed file is cut short, and the rest of its games are missing"
_CORRUPT = "the compressed file is corrupt ({}), so games may be wrong or missing"

_ZIP_ENTRY = b"PK\3\4"
_ZIP_HEADER = struct.Struct("<8xH8xL4xHH")  # method, packed size, and the lengths of the name and the extras
_STORED, _DEFLATED, _BZIP2, _LZMA = 0, 8, 12, 14
_ZSTD = re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18")  # pzstd opens with a frame to skip
_LONGEST_ZSTD_WINDOW = 31 if sys.maxsize > 2**32 else 30
_PGN_NAME = re.compile(r"\.pgn(?:\.txt)?\Z", re.IGNORECASE)
_PACKED_NAME = re.compile(r"\.(?:zip|7z|rar|gz|bz2|xz|zst)\Z", re.IGNORECASE)
_MACOS_LITTER = re.compile(r"(?:^|[/\\])(?:__MACOSX[/\\]|\._)")


class UnpackingError(ValueError):
    """Raised by a member's bytes, after all that could be had of them."""


class _Decompressor(Protocol):
    @property
    def eof(self) -> bool: ...
    @property
    def needs_input(self) -> bool: ...
    @property
    def unused_data(self) -> bytes: ...
    def decompress(self, data: bytes, max_length: int, /) -> bytes: ...


class _Inflater:
    """zlib's decompressor, behaving as the others do."""

    def __init__(self, window_bits: int) -> None:
        self._zlib = zlib.decompressobj(window_bits)
        self.eof, self.needs_input, self.unused_data = False, True, b""

    def decompress(self, data: bytes, max_length: int, /) -> bytes:
        piece = self._zlib.decompress(self._zlib.unconsumed_tail + data, max_length)
        self.eof, self.needs_input, self.unused_data = self._zlib.eof, len(piece) < max_length, self._zlib.unused_data
        return piece


def pgn_members(binary: BinaryIO) -> Iterator[Member]:
    """The file itself, or each PGN file in a zip. Read one to its end before asking for the next."""
    return members_named(binary, _PGN_NAME, "the zip holds no file whose name ends in .pgn")


def members_named(binary: BinaryIO, wanted: re.Pattern[str], if_none: str) -> Iterator[Member]:
    is_empty = True
    for name, pieces in _members(binary):
        if _MACOS_LITTER.search(name):
            continue
        if _PACKED_NAME.search(name):
            yield name, _failing("this is a compressed file inside another: unpack the zip first")
        elif not name or wanted.search(name):
            yield name, pieces
        else:
            continue
        is_empty = False
    if is_empty:
        yield "", _failing(if_none)


def expands_past(binary: BinaryIO, limit: int) -> bool:
    """Whether it unpacks to more bytes than that. It unpacks no more than it must, and believes no stated size."""
    for _, pieces in _members(binary):
        with suppress(UnpackingError):
            for piece in pieces:
                limit -= len(piece)
                if limit < 0:
                    return True
    return False


def _members(binary: BinaryIO) -> Iterator[Member]:
    head = b""
    while len(head) < 10 and (more := binary.read(10 - len(head))):
        head += more
    if head.startswith((_ZIP_ENTRY, b"PK\5\6")):
        yield from _zip_members(binary)
    elif head.startswith((b"7z\xbc\xaf", b"Rar!\x1a")):
        yield "", _failing("7z and RAR files cannot be read: unpack it first")
    elif decompressor := _decompressor_for(head):
        yield "", _frames(decompressor, head, binary)
    else:
        yield "", chain([head], iter(partial(binary.read, _PIECE), b""))


def _decompressor_for(head: bytes) -> Callable[[], _Decompressor] | None:
    """The imports wait until needed, since Python may be built without them."""
    if head.startswith(b"\x1f\x8b"):
        return partial(_Inflater, 16 + zlib.MAX_WBITS)
    if re.match(rb"BZh[1-9]", head):
        from bz2 import BZ2Decompressor

        return BZ2Decompressor
    if head.startswith(b"\xfd7zXZ"):
        from lzma import LZMADecompressor

        return LZMADecompressor
    return _zstd_decompressor() if _ZSTD.match(head) else None


def _zstd_decompressor() -> Callable[[], _Decompressor]:
    try:  # by name, since the compiler follows imports, and builds where the package is not installed
        zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
    except ImportError:
        raise ImportError("a .zst file needs one more package: pip install backports.zstd") from None
    return partial(zstd.ZstdDecompressor, options={zstd.DecompressionParameter.window_log_max: _LONGEST_ZSTD_WINDOW})


def _frames(decompressor: Callable[[], _Decompressor], data: bytes, binary: BinaryIO) -> Iterator[bytes]:
    """Not `bz2.open` and its like, which take a corrupt frame after the first for the end of the file."""
    while data := data or binary.read(_STEP):
        if data := data.lstrip(b"\0"):  # padding
            data = yield from _frame(decompressor(), data, binary)


def _frame(decompressor: _Decompressor, data: bytes, binary: BinaryIO) -> Generator[bytes, None, bytes]:
    """Returns what it read beyond the frame."""
    while not decompressor.eof:
        if decompressor.needs_input and not (data := data or binary.read(_STEP)):
            raise UnpackingError(_CUT)
        with _blaming_the_file():
            piece, data = decompressor.decompress(data, _PIECE), b""
        yield piece
    return decompressor.unused_data


def _zip_members(binary: BinaryIO) -> Iterator[Member]:
    from zipfile import ZipFile

    if not binary.seekable():
        yield "", _failing("a zip cannot be read from a pipe: save it first")
        return
    try:
        with _blaming_the_file():
            archive = ZipFile(binary)
    except UnpackingError:
        yield from _salvaged_members(binary)
        return
    with archive:
        for entry in archive.infolist():
            yield entry.filename, _zipped(archive, entry, binary)


def _zipped(archive: "ZipFile", entry: "ZipInfo", binary: BinaryIO) -> Iterator[bytes]:
    if entry.flag_bits & 1:
        raise UnpackingError("it is locked with a password: unpack the zip first")
    if entry.compress_type not in (_STORED, _DEFLATED, _BZIP2, _LZMA):
        raise UnpackingError("it is zipped by a rare method, such as Deflate64: unpack the zip first")
    with _blaming_the_file(), archive.open(entry) as member:
        if entry.compress_type == _BZIP2:  # which zipfile would unpack with no bound on memory
            from bz2 import BZ2Decompressor

            binary.seek(entry.header_offset)
            *_, name_length, extras_length = _ZIP_HEADER.unpack(binary.read(_ZIP_HEADER.size))
            binary.read(name_length + extras_length)
            yield from _frame(BZ2Decompressor(), b"", binary)
        else:
            yield from iter(partial(member.read, _STEP), b"")


def _salvaged_members(binary: BinaryIO) -> Iterator[Member]:
    """A zip's index is at its end, so a cut one is read by the header that stands before each member."""
    binary.seek(0)
    while len(header := binary.read(_ZIP_HEADER.size)) == _ZIP_HEADER.size and header.startswith(_ZIP_ENTRY):
        method, size, name_length, extras_length = _ZIP_HEADER.unpack(header)
        name = binary.read(name_length + extras_length)[:name_length].decode(errors="replace")
        pieces = _inflated(binary) if method == _DEFLATED else _stored(binary, size)
        if method not in (_STORED, _DEFLATED) or not name:
            break
        yield name, pieces
        with suppress(UnpackingError):
            for _ in pieces:  # of a member that was passed over
                pass
        start = binary.tell()
        gap = binary.read(28).find(_ZIP_ENTRY)  # a member's sizes may follow it
        if gap < 0:
            break
        binary.seek(start + gap)
    yield "", _failing("the zip has lost its index, so it is cut short or corrupt, and files may be missing")


def _inflated(binary: BinaryIO) -> Iterator[bytes]:
    beyond = yield from _frame(_Inflater(-zlib.MAX_WBITS), b"", binary)
    binary.seek(binary.tell() - len(beyond))


def _stored(binary: BinaryIO, size: int) -> Iterator[bytes]:
    while size:
        if not (piece := binary.read(min(size, _PIECE))):
            raise UnpackingError(_CUT)
        size -= len(piece)
        yield piece


def _failing(cause: str) -> Iterator[bytes]:
    yield b""
    raise UnpackingError(cause)


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except UnpackingError:
        raise
    except Exception as fault:  # each library has errors of its own, and zipfile a dozen
        raise UnpackingError(_CORRUPT.format(fault)) from fault
