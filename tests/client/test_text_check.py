"""The checks that keep the client's text in its catalogue, run on small clients of their own."""

import json
import subprocess
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "web"
CATALOGUE = {"home.hello": "Hello, {name}", "ending.line": "A line.", "refusal.full": "The table is full."}
SOUND = """
const greet = (name) => <p class="muted small" title={t("home.hello", { name })}>{lookUp(`ending.${name}`)} · 1</p>;
const isEnter = (event) => event.key === "Enter";
// not-text: HTTP
const scheme = "Bearer token";
"""


@pytest.fixture
def client(tmp_path):
    (tmp_path / "src/text/en").mkdir(parents=True)
    (tmp_path / "index.html").write_text("")
    (tmp_path / "src/text/en/home.json").write_text(json.dumps(CATALOGUE))
    (tmp_path / "src/sound.tsx").write_text(SOUND)
    return tmp_path / "src"


def run(script, client):
    return subprocess.run(["node", WEB / "scripts" / script, client], capture_output=True, text=True)


def test_a_client_that_takes_its_text_from_the_catalogue_passes(client):
    result = run("check-text.js", client)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("() => <p>hello</p>", "text outside"),
        ('() => <p>{here ? "here" : null}</p>', "text outside"),
        ('() => <a aria-label="menu" />', "text outside"),
        ("() => <input placeholder={`${count} max`} />", "text outside"),
        ('() => <Form submitLabel="go" />', "text outside"),
        ('() => ({ label: "size" })', "text outside"),
        ('() => "Resign"', "text outside"),
        ('() => tell("ran out of time")', "text outside"),
        ("() => `${name} won`", "text outside"),
        ('() => new Error("lost")', "text outside"),
        ('() => t("home.hello", { name }) + "!"', "joined from fragments"),
        ('() => t("home.goodbye")', 'unknown key "home.goodbye"'),
        ('t("home.hello", { name })', "as the module loads"),
        ("() => total.toLocaleString()", "outside text/format.ts"),
    ],
)
def test_going_round_the_catalogue_fails_and_names_the_line(client, source, fault):
    (client / "page.tsx").write_text(f"\nconst page = {source};")
    result = run("check-text.js", client)
    assert result.returncode == 1
    assert "page.tsx:2: " in result.stderr
    assert fault in result.stderr


def test_text_in_a_style_sheet_fails(client):
    (client / "page.css").write_text('a::after { content: "\\2192"; }\nb::after { content: "new"; }')
    assert run("check-text.js", client).stderr.endswith('page.css:2: text outside the catalogue: content: "new"\n')


def test_a_key_that_nothing_uses_fails(client):
    (client / "text/en/home.json").write_text(json.dumps({**CATALOGUE, "home.spare": "Spare"}))
    result = run("check-text.js", client)
    assert result.returncode == 1
    assert 'unused key "home.spare"' in result.stderr


def test_each_parameter_is_given_a_type(client):
    message = "{name} has <link>{count, plural, one {# game} other {# games}}</link>"
    (client / "text/en/home.json").write_text(json.dumps({"home.games": message}))
    run("message-types.js", client).check_returncode()
    assert "[{ name: Value; link: Tag; count: number }]" in (client / "text/messages.d.ts").read_text()


def test_a_message_that_is_not_icu_fails(client):
    (client / "text/en/home.json").write_text(json.dumps({"refusal.full": "{seats, plural, one {a seat}"}))
    result = run("message-types.js", client)
    assert result.returncode == 1
    assert "refusal.full is not an ICU message" in result.stderr
