import json
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def lacking(assets):
    result = subprocess.run(["node", ROOT / "web/scripts/check-browsers.js", assets], capture_output=True, text=True)
    assert bool(result.returncode) == bool(result.stderr)
    return result.stderr


def test_the_built_client_keeps_to_the_oldest_browsers():
    assert lacking(files("kibitz.server") / "static/assets") == ""


@pytest.mark.parametrize(
    ("file", "source", "name"),
    [
        ("a.js", 'h("div",{id:"menu",popover:"auto"})', "popover"),
        ("a.js", "names.toSorted()", "toSorted"),
        ("a.js", "new Intl.DurationFormat()", "DurationFormat"),
        ("a.css", "a{color:color-mix(in srgb,red,blue)}", "color-mix"),
        ("a.css", "h1{text-wrap:balance}", "text-wrap"),
        ("a.css", "input:user-invalid{color:red}", "user-invalid"),
    ],
)
def test_what_they_lack_is_named(tmp_path, file, source, name):
    (tmp_path / file).write_text(source)
    assert lacking(tmp_path) == f"{file}: the oldest browsers lack {name}\n"


def test_the_readme_states_them():
    oldest = json.loads((ROOT / "web/browsers.json").read_text())["oldest"]
    readme = (ROOT / "README.md").read_text()
    assert [name for name, version in oldest.items() if f"{name.title()} {version}" not in readme] == []
