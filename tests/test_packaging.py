"""The two projects' files repeat a few lines, which must agree. .ci/check-install builds and installs both."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
WHOLE, SLIM = (tomllib.loads((folder / "pyproject.toml").read_text()) for folder in (ROOT, ROOT / "slim"))


def test_both_are_built_by_the_same_tools_for_the_same_pythons():
    assert SLIM["build-system"]["requires"] == WHOLE["build-system"]["requires"]
    assert SLIM["project"]["requires-python"] == WHOLE["project"]["requires-python"]


def test_the_whole_product_has_all_that_slim_has():
    whole, slim = WHOLE["project"], SLIM["project"]
    assert {*slim["dependencies"], *slim["optional-dependencies"]["zstd"]} < set(whole["dependencies"])
    assert slim["optional-dependencies"]["learning"] == whole["optional-dependencies"]["learning"]
    assert slim["scripts"].items() < whole["scripts"].items()
