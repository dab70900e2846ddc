import gzip
import struct
from collections import Counter
from random import Random

import chess
import chess.polyglot
import pytest

from kibitz import new_game
from kibitz.games.chess import Position
from kibitz.games.chess.polyglot import open_reader
from kibitz.games.chess.polyglot_keys import KEYS

START = Position()
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R"


def entry(position, uci, weight=1, learn=0):
    code = " nbrq".index(uci[4:] or " ") << 12 | chess.parse_square(uci[:2]) << 6 | chess.parse_square(uci[2:4])
    return struct.pack(">QHHI", position.zobrist_hash(), code, weight, learn)


@pytest.fixture
def book_of(tmp_path):
    def write(*entries):
        path = tmp_path / "book.bin"
        path.write_bytes(b"".join(sorted(entries)))
        return open_reader(path)

    return write


def moves(entries):
    return [str(entry.move) for entry in entries]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("", 0x463B96181691FC9C),
        ("e4", 0x823C9B50FD114196),
        ("e4 d5", 0x0756B94461C50FB0),
        ("e4 d5 e5", 0x662FAFB965DB29D4),
        ("e4 d5 e5 f5", 0x22A48B5A8E47FF78),
        ("e4 d5 e5 f5 Ke2", 0x652A607CA3F242C1),
        ("e4 d5 e5 f5 Ke2 Kf7", 0x00FDD303C946BDD9),
        ("a4 b5 h4 b4 c4", 0x3C8123EA7B067637),
        ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5C3F9B829B279560),
    ],
)
def test_the_specifications_own_positions(line, key):
    position = START
    for move in line.split():
        position = position.play(position.parse(move))
    assert position.zobrist_hash() == Position.from_fen(position.fen()).zobrist_hash() == key


def test_every_key_is_the_published_one():
    assert [key % 2**64 for key in KEYS] == chess.polyglot.POLYGLOT_RANDOM_ARRAY


@pytest.mark.parametrize("chess960", [False, True])
def test_random_games_hash_as_in_python_chess(chess960):
    rng = Random(7)
    for _ in range(10):
        board = chess.Board.from_chess960_pos(rng.randrange(960)) if chess960 else chess.Board()
        position = Position.from_fen(board.fen(), chess960)
        while board.ply() < 120 and position.legal_moves():
            move = rng.choice(position.legal_moves())
            position = position.play(move)
            board.push_uci(str(move))
            assert position.zobrist_hash() == chess.polyglot.zobrist_hash(board), board.fen()


def test_en_passant_counts_though_the_capturer_is_pinned_until_a_fen_drops_it():
    before = Position.from_fen("k3r3/3p4/8/4P3/8/8/8/4K3 b")
    played = before.play(before.parse("d5"))
    fen = "k3r3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
    board = chess.Board(fen)
    assert played.zobrist_hash() == Position.from_fen(fen).zobrist_hash() == chess.polyglot.zobrist_hash(board)
    reread = Position.from_fen(played.fen()).zobrist_hash()
    assert reread == chess.polyglot.zobrist_hash(chess.Board(board.fen())) != played.zobrist_hash()


def test_entries_come_heaviest_first_without_the_illegal_or_the_weightless(book_of):
    good = [entry(START, "d2d4", 5), entry(START, "e2e4", 9, learn=3), entry(START, "a2a3", 0)]
    with book_of(*good, *(entry(START, uci, 99) for uci in ("e2e5", "a1a1", "e2e4q", "e1h1", "e7e5"))) as book:
        found = [(str(entry.move), entry.weight, entry.learn) for entry in book.find_all(START)]
        assert found == [("e2e4", 9, 3), ("d2d4", 5, 0)]
        assert moves(book.find_all(START, minimum_weight=0)) == ["e2e4", "d2d4", "a2a3"]
        assert len(book) == 8
    with pytest.raises(ValueError, match="closed"):
        book.find_all(START)


@pytest.mark.parametrize(
    ("fen", "chess960", "stored", "read"),
    [
        (f"{CASTLES} w KQkq", False, "e1h1 e1a1", "e1g1 e1c1"),
        (f"{CASTLES} b KQkq", False, "e8h8 e8c8", "e8g8 e8c8"),
        (f"{CASTLES} w KQkq", True, "e1h1", "e1h1"),
        (f"{CASTLES} w Qkq", False, "e1h1 e1g1", ""),
        ("4k3/8/8/8/8/8/8/1R3KR1 w GB", True, "f1g1 f1b1", "f1g1 f1b1"),
        ("3k4/8/8/8/8/8/1K6/4R3 w", False, "e1h1 e1a1", "e1h1 e1a1"),
        ("8/P7/8/8/8/8/8/K6k w", False, "a7a8q a7a8r a7a8b a7a8n a7a8", "a7a8q a7a8r a7a8b a7a8n"),
    ],
)
def test_castling_and_promotion(book_of, fen, chess960, stored, read):
    position = Position.from_fen(fen, chess960)
    with book_of(*(entry(position, uci) for uci in stored.split())) as book:
        assert sorted(moves(book.find_all(position))) == sorted(read.split())


def test_every_position_of_a_book_with_a_heading_is_found(book_of):
    rng, position, played = Random(3), START, {}
    for _ in range(100):
        played[position] = rng.choice(position.legal_moves())
        position = position.play(played[position])
    with book_of(bytes(8) + b"@PG@\n1.0", *(entry(at, str(move)) for at, move in played.items())) as book:
        assert {at: book.find_all(at)[0].move for at in played} == played
        assert book.find_all(position) == []


def test_a_choice_follows_the_weights_and_repeats_with_its_seed(book_of):
    with book_of(entry(START, "e2e4", 3), entry(START, "d2d4", 1), entry(START, "a2a3", 0)) as book:
        drawn = [book.weighted_choice(START, seed=seed) for seed in range(400)]
        assert drawn == [book.weighted_choice(new_game("chess"), seed=seed) for seed in range(400)]
        assert Counter(moves(drawn)) == pytest.approx({"e2e4": 300, "d2d4": 100}, abs=30)


def test_only_a_live_game_of_chess_has_book_moves(book_of):
    left, resigned = new_game("chess"), new_game("chess")
    left.play("h4")
    resigned.withdraw(0, "resignation")
    with book_of(entry(START, "e2e4")) as book:
        assert book.weighted_choice(left) is book.weighted_choice(resigned) is None
        with pytest.raises(TypeError, match="not LineGame"):
            book.find_all(new_game("gomoku"))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "is empty"),
        ((entry(START, "e2e4") * 3)[:-5], "is cut short, or is no book: its last entry has 11 of 16 bytes"),
        (b"1. e4 e5 2. Nf3\n", "is not a Polyglot book"),
        (b'[Event "Club night"]\n\n1. e4 e5 2. Nf3 Nc6 *\n' * 16, "is not a Polyglot book"),
        (bytes(4096), "is not a Polyglot book"),
        (gzip.compress(Random(1).randbytes(999), mtime=0), "unpack it first"),
    ],
    ids=["empty", "cut", "one line", "pgn", "zeros", "gzip"],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, content, fault):
    path = tmp_path / "bad.bin"
    path.write_bytes(content)
    with pytest.raises(ValueError, match=f"bad.bin .*{fault}"):
        open_reader(path)


def test_one_seed_draws_afresh_when_a_position_recurs(book_of):
    recurring = [Position.from_fen(f"{CASTLES} w - - 0 {number}") for number in range(1, 20)]
    with book_of(entry(recurring[0], "a1a2"), entry(recurring[0], "h1h2")) as book:
        assert set(moves(book.weighted_choice(position, seed=1) for position in recurring)) == {"a1a2", "h1h2"}
