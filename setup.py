"""Build steps that pyproject.toml cannot express. slim/backend.py runs them too."""

import shutil
import subprocess
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup
from setuptools.command.build_py import build_py

HOT_MODULES = [
    "club/archive/visits",
    "computer/budget",
    "computer/chess/endings",
    "computer/chess/evaluation",
    "computer/chess/evaluator",
    "computer/chess/exchange",
    "computer/chess/features",
    "computer/chess/geometry",
    "computer/chess/impressions",
    "computer/chess/memory",
    "computer/chess/move_queue",
    "computer/chess/ordering",
    "computer/chess/pruning",
    "computer/chess/scores",
    "computer/chess/search",
    "computer/chess/transposition_table",
    "computer/chess/tree",
    "computer/connect4/book",
    "computer/connect4/lookahead",
    "computer/connect4/rack",
    "computer/connect4/solver",
    "computer/connect4/transposition_table",
    "computer/line/board",
    "computer/line/fours",
    "computer/line/search",
    "computer/line/tree",
    "computer/solving/any_board",
    "computer/solving/best_result",
    "computer/solving/provers",
    "computer/solving/scores",
    "computer/solving/windows",
    "games/chess/attacks",
    "games/chess/bitboards",
    "games/chess/board",
    "games/chess/fen",
    "games/chess/keys",
    "games/chess/mating/blockade",
    "games/chess/mating/material",
    "games/chess/mating/search",
    "games/chess/mating/steps",
    "games/chess/move",
    "games/chess/notation",
    "games/chess/operations",
    "games/chess/pgn/movetext",
    "games/chess/pgn/null_move",
    "games/chess/pgn/numbering",
    "games/chess/pgn/reader",
    "games/chess/pgn/scanner",
    "games/chess/pieces",
    "games/chess/placement",
    "games/chess/position",
    "games/chess/squares",
    "games/chess/zobrist",
]


def compiled_modules() -> list[Extension]:
    """Each is optional: without a C compiler the same files run interpreted."""
    if sys.argv[1:2] in (["egg_info"], ["dist_info"], ["sdist"]):  # these compile nothing, and mypyc is slow
        return []
    # A build has none of the packages that the code imports, so it checks the types of only what it compiles.
    lenient = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    paths = [f"src/kibitz/{module}.py" for module in HOT_MODULES]
    paths = [path for path in paths if Path(path).parent.exists()]  # kibitz-slim has no club
    extensions = mypycify([*lenient, *paths], group_name="kibitz.games.native")
    for extension in extensions:
        extension.optional = True
        if sys.platform == "linux":  # where calls within a shared library are otherwise never inlined
            extension.extra_compile_args = [*extension.extra_compile_args, "-fno-semantic-interposition"]
    return extensions


class BuildWithClient(build_py):
    """Puts the browser client in the wheel. In a checkout the Makefile builds it, as it changes."""

    def run(self) -> None:
        if "kibitz.server" in self.packages and not self.editable_mode:
            npm = shutil.which("npm")
            if npm is None:
                raise SystemExit(
                    "Building Kibitz from source needs Node.js 20.19 or newer, with npm. "
                    "The library alone needs neither: pip install ./slim"
                )
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="web", check=True)
            subprocess.run([npm, "run", "build"], cwd="web", check=True)
        super().run()


setup(cmdclass={"build_py": BuildWithClient}, ext_modules=compiled_modules())
