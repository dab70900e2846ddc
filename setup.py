"""Build steps that pyproject.toml cannot express."""

import shutil
import subprocess

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithClient(build_py):
    """Puts the browser client in the wheel. In a checkout the Makefile builds it, as it changes."""

    def run(self) -> None:
        if not self.editable_mode:
            npm = shutil.which("npm")
            if npm is None:
                raise SystemExit("Building Kibitz from source needs Node.js 20.19 or newer, with npm.")
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="web", check=True)
            subprocess.run([npm, "run", "build"], cwd="web", check=True)
        super().run()


setup(cmdclass={"build_py": BuildWithClient})
