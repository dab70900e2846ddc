"""Checks that kibitz-slim, alone in this Python, is the whole library and no more. Run by .ci/check-install."""

import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.metadata import version
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from pkgutil import walk_packages

import kibitz
from kibitz.games.chess import is_compiled

assert not is_compiled()
assert not any(map(find_spec, ["kibitz.server", "fastapi", "numpy"]))
assert find_spec("kibitz.learning")
assert (files(kibitz) / "py.typed").is_file()
for package in map(import_module, ["kibitz.games", "kibitz.computer"]):
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)

release = tomllib.loads(Path("pyproject.toml").read_text())["project"]["version"]
assert version("kibitz-slim") == release
said = subprocess.run(sys.argv[1], input="uci\nquit\n", stdout=subprocess.PIPE, text=True, check=True).stdout
assert f"id name Kibitz {release}" in said
print("kibitz-slim imports all of the library, and speaks UCI")
