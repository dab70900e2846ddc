import bz2
import gzip
import io
import lzma
import random
import sys
import zipfile

import pytest

from kibitz.games.chess import pgn
from kibitz.games.chess.pgn.unpacking import expands_past

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def games(*names):
    return "".join(f'[White "{name}"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 1-0\n\n' for name in names)


def long_zstd(data):
    """As Lichess's dumps are: a frame to skip, then one with a window of 2 GiB."""
    frame = bytearray(streamed_zstd(data))
    if data:
        frame[5] = (31 - 10) << 3
    return b"\x50\x2a\x4d\x18\4\0\0\0size" + frame


def streamed_zstd(data):
    compressor = zstd.ZstdCompressor(options={zstd.CompressionParameter.checksum_flag: 1})
    return compressor.compress(data) + compressor.flush()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def outline(data, encoding=None):
    return [record.error or record.tags["White"] for record in pgn.read(io.BytesIO(data), encoding)]


each_packer = pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, long_zstd])


@each_packer
def test_frames_are_one_text_whatever_the_file_is_called(pack, tmp_path):
    data = games("Réti", "Tal").encode()
    path = tmp_path / "GAMES.PGN"
    path.write_bytes(pack(data[:10]) + pack(b"") + pack(data[10:]) + bytes(8))
    assert list(pgn.read(path)) == list(pgn.read(io.StringIO(data.decode())))
    assert [tags["White"] for tags in pgn.scan(path)] == ["Réti", "Tal"]


@each_packer
def test_a_cut_keeps_the_whole_games_before_it(pack):
    data = pack(games("A", "B").encode() + '[White "C"]\n\n1. e4 {é'.encode()[:-1]) + pack(b"rest")[:5]
    *kept, error = outline(data, "utf-8")
    assert kept == ["A", "B"]
    assert "cut short" in error
    scanned = pgn.scan(io.BytesIO(data))
    assert [next(scanned)["White"], next(scanned)["White"]] == kept
    with pytest.raises(ValueError, match="cut short"):
        next(scanned)


@each_packer
def test_a_corrupt_later_frame_is_not_taken_for_the_end(pack):
    kept, error = outline(pack(games("A").encode()) + b"junk" * 9 + pack(games("B").encode()))
    assert kept == "A"
    assert "corrupt" in error


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_gives_each_pgn_file_in_its_own_encoding(method):
    files = {
        "club/": b"",
        "club/A.PGN": games("Réti").encode("utf-8-sig").rstrip(),
        "__MACOSX/club/._A.PGN": b"\0\5\x16\7",
        "club/.DS_Store": b"\0",
        "club/b.pgn": games("Grünfeld").encode("cp1252"),
        "c.pgn": games("Таль").encode("utf-16"),
        "readme.txt": b"1. Unpack this",
        "d.pgn": b"1. e5 *",
    }
    assert outline(zipped(files, method)) == ["Réti", "Grünfeld", "Таль", "d.pgn: line 1: e5 is not legal here"]


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_a_zip_cut_anywhere_keeps_what_is_before_the_cut_and_says_so(method):
    data = zipped({"a.pgn": games("A"), "notes.txt": "words", "b.pgn": games("B", "C")}, method)
    counts = []
    for length in range(4, len(data), 3):
        lines = outline(data[:length])
        kept = [line for line in lines if "cut short" not in line]
        assert kept == ["A", "B", "C"][: len(kept)] != lines
        counts.append(len(kept))
    assert counts == sorted(counts)
    assert counts[-1] == 3


def test_a_zips_other_files_outlive_a_corrupt_one():
    error, kept = outline(zipped({"a.pgn": games("Abe"), "b.pgn": games("B")}, 0).replace(b"Abe", b"Eve"))
    assert error.startswith("a.pgn: the compressed file is corrupt")
    assert kept == "B"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({}), "holds no file"),
        (zipped({"games.cbh": "x"}), "holds no file"),
        (zipped({"a.pgn.gz": gzip.compress(b"*")}), "inside another"),
        (b"7z\xbc\xaf\x27\x1c", "7z and RAR"),
    ],
    ids=range(4),
)
def test_what_cannot_be_unpacked_is_named(data, cause):
    (error,) = outline(data)
    assert cause in error


def test_no_damage_raises_from_read():
    chance, text = random.Random(1), games("A", "B").encode()
    for data in (gzip.compress(text, mtime=0), bz2.compress(text), lzma.compress(text), zipped({"a.pgn": text})):
        for _ in range(100):
            damaged = bytearray(data)
            damaged[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
            records = list(pgn.read(io.BytesIO(damaged)))
            assert any(record.error for record in records) or records == list(pgn.read(io.BytesIO(text)))


def test_without_zstd_the_error_says_what_to_install(monkeypatch):
    data = long_zstd(b"*")
    for name in ("backports.zstd", "compression.zstd"):
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(ImportError, match=r"pip install backports\.zstd"):
        outline(data)


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, long_zstd, lambda data: zipped({"a.txt": data})])
def test_the_size_unpacked_is_measured_to_the_byte(pack):
    data = pack(b" " * 200_000)
    assert [expands_past(io.BytesIO(data), limit) for limit in (199_999, 200_000)] == [True, False]
