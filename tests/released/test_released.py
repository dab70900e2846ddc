"""Nothing that a release offered is removed or narrowed. Each folder here is a release, kept by `record.py`."""

import json

import pytest

from tests.released import narrowing, record

RECORDS = sorted(record.HERE.glob("*/*.json"))


@pytest.fixture(scope="module")
def offered():
    return record.offered()


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_all_that_a_release_offered_is_still_offered(offered, file):
    compare = narrowing.in_openapi if file.stem == "openapi" else narrowing.in_entries
    losses = list(compare(json.loads(file.read_text()), offered[file.stem]))
    assert not losses, "\n".join(losses)


def test_every_part_has_been_recorded(offered):
    assert {file.stem for file in RECORDS if json.loads(file.read_text())} == set(offered)
