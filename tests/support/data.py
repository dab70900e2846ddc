"""Public test data, which belongs to its authors and so is kept outside the repository."""

import os
from pathlib import Path

import pytest

_BESIDE_THE_CHECKOUT = Path(__file__).resolve().parents[2].parent / "shared" / "data"


def shared_data(relative: str) -> Path:
    """The path of a public data file or folder. Skips the calling test when it is absent.

    Call it inside a test or a fixture, never while a module is being collected.
    """
    root = Path(os.environ.get("KIBITZ_TEST_DATA") or _BESIDE_THE_CHECKOUT)
    path = root / relative
    if not path.exists():
        pytest.skip(
            f"the public test data {relative!r} is not in {root}: put the data set in ../shared/data "
            "beside the checkout, or set KIBITZ_TEST_DATA to the folder that holds it"
        )
    return path
