"""Every language has every message, in a form that the client can fill in."""

import json
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
GAMES = "{count, plural, one {# game} other {# games}}"
TURN = "{mine, select, true {Your move} other {Waiting}}"
# The English, its Ukrainian, and what is wrong with that.
MESSAGES = {
    "sound": (GAMES, "{count, plural, one {# гра} few {# гри} many {# ігор} other {# гри}}", None),
    "absent": ("Hello", None, "is missing"),
    "spare": (None, "Привіт", "is not in English"),
    "empty": ("Hello", "", "has no text"),
    "unclosed": ("Hello, {name}", "Привіт, {name", "is not an ICU message: EXPECT_ARGUMENT_CLOSING_BRACE"),
    "nameless": ("Hello, {name}", "Привіт", "lacks parameter {name}"),
    "named": ("Hello", "Привіт, {name}", "has an extra parameter {name}"),
    "counted": ("Hello, {name}", "Привіт, {name, number}", "{name} is given as text, and used as number"),
    "unlinked": ("<link>Play</link>", "Грати", "lacks tag <link>"),
    "caseless": (TURN, "{mine, select, other {Чекаємо}}", 'lacks case "true" of {mine, select}'),
    "formless": (GAMES, "{count, plural, one {# гра} many {# ігор} other {# гри}}", '{count, plural} lacks "few"'),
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
