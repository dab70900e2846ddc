"""Builds kibitz-slim: setuptools runs the whole product's setup.py on a temporary copy of the library's source."""

import shutil
import tomllib
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import build_meta

HERE = Path(__file__).resolve().parent
LIBRARY = ["__init__.py", "py.typed", "games", "computer", "learning"]

Settings = dict[str, str | list[str]] | None


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    target = Path(wheel_directory).resolve()
    with _in_complete_project():
        return build_meta.build_wheel(str(target), config_settings)


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    target = Path(sdist_directory).resolve()
    with _in_complete_project():
        return build_meta.build_sdist(str(target), config_settings)


@contextmanager
def _in_complete_project() -> Iterator[None]:
    if (HERE / "PKG-INFO").exists():  # an unpacked sdist has everything already
        yield
        return
    with TemporaryDirectory() as folder, chdir(folder):
        _gather(HERE.parent, Path(folder))
        yield


def _gather(checkout: Path, project: Path) -> None:
    for name in ["pyproject.toml", "backend.py", "MANIFEST.in", "README.md"]:
        shutil.copy(HERE / name, project)
    shutil.copy(checkout / "setup.py", project)
    version = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    (project / "VERSION").write_text(version)

    package = checkout / "src" / "kibitz"
    built = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")

    def left_out(folder: str, names: list[str]) -> set[str]:
        return set(names) - set(LIBRARY) if Path(folder) == package else built(folder, names)

    shutil.copytree(package, project / "src" / "kibitz", ignore=left_out)
