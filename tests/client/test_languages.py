"""Every language has every message, in a form that the client can fill in."""

import io
import json
import re
import subprocess
from pathlib import Path
from typing import get_args

from kibitz.club.members.names import ERASED
from kibitz.club.members.settings import Language
from kibitz.games.chess import pgn
from kibitz.tables.terms import Player

WEB = Path(__file__).parents[2] / "web"
GAMES = "{count, plural, one {# game} other {# games}}"
TURN = "{mine, select, true {Your move} other {Waiting}}"
# The English, its Ukrainian, and what is wrong with that.
MESSAGES = {
    "sound": (GAMES, "{count, plural, one {# hra} few {# hry} many {# ihor} other {# hry}}", None),
    "absent": ("Hello", None, "is missing"),
    "spare": (None, "Привіт", "is not in English"),
    "empty": ("Hello", "", "has no text"),
    "unclosed": ("Hello, {name}", "Привіт, {name", "is not an ICU message: EXPECT_ARGUMENT_CLOSING_BRACE"),
    "nameless": ("Hello, {name}", "Привіт", "lacks parameter {name}"),
    "named": ("Hello", "Привіт, {name}", "has an extra parameter {name}"),
    "counted": ("Hello, {name}", "Привіт, {name, number}", "{name} is given as text, and used as number"),
    "unlinked": ("<link>Play</link>", "Грати", "lacks tag <link>"),
    "caseless": (TURN, "{mine, select, other {Чекаємо}}", 'lacks case "true" of {mine, select}'),
    "formless": (GAMES, "{count, plural, one {# hra} many {# ihor} other {# hry}}", '{count, plural} lacks "few"'),
}


def faults(*arguments):
    command = ["node", WEB / "scripts/check-languages.js", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == bool(result.stderr)
    return result.stderr.splitlines()


def test_every_language_fits_the_english():
    assert faults(WEB / "src") == []


def test_each_kind_of_fault_is_named(tmp_path):
    text = tmp_path / "text"
    for column, language in enumerate(["en", "uk"]):
        (text / language).mkdir(parents=True)
        messages = {key: row[column] for key, row in MESSAGES.items() if row[column] is not None}
        (text / language / "home.json").write_text(json.dumps(messages))
    (text / "en/more.json").write_text("{}")
    (text / "languages.json").write_text(json.dumps({"en": "English", "uk": "Українська", "de": "Deutsch"}))
    assert set(faults(tmp_path)) == {
        f"{text}/de: is missing",
        f"{text}/uk/more.json: is missing",
        *(f"{text}/uk/home.json: {key}: {fault}" for key, (*_, fault) in MESSAGES.items() if fault),
    }


def read(name):
    return json.loads((WEB / "src/text" / name).read_text())


def test_a_club_can_choose_just_the_languages_that_there_are():
    assert set(get_args(Language)) == read("languages.json").keys()


def test_the_names_that_the_server_gives_are_the_catalogues_english():
    english = read("en/members.json")
    assert english["players.erased"] == ERASED
    assert english["players.computer"].format(level=3) == Player.computer(1, 3).name
    assert english["players.another_computer"].format(number=2, level=3) == Player.computer(2, 3).name


def test_the_pgn_readers_common_faults_are_the_catalogues_english():
    texts = {
        "ambiguous": "1. Nf3 a6 2. d3 a5 3. Nd2 *",
        "cut_short": '[Result "1-0"]\n\n1. e4',
        "illegal": "1. Ke3 *",
        "in_check": "1. e4 f5 2. Qh5+ a6 *",
        "late_start": "20. e4 *",
        "moves_missing": "1. e4 e5 3. Nf3 *",
        "open_comment": "1. e4 {best",
        "open_variation": "1. e4 (1. d4",
        "other_result": '[Result "1-0"]\n\n1. e4 0-1',
        "other_variant": '[Variant "Atomic"]\n\n1. e4 *',
        "stray_bracket": "1. e4 ) *",
        "unreadable_move": "1. e4 Zz9 *",
    }
    english = read("en/pgn-faults.json")
    for key, text in texts.items():
        record = next(pgn.read(io.StringIO(text)))
        pattern = re.sub(r"\\\{\w+\\\}", r"\\S+", re.escape(english[f"pgn_fault.{key}"]))
        assert re.fullmatch(rf"line \d+: {pattern}", record.error or record.warnings[0]), key
