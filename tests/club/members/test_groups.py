import pytest

from kibitz.club.club import Club
from kibitz.club.members import groups, roster, staff_log
from kibitz.club.members.class_list import Row
from kibitz.club.members.enrolment import enrol

pytestmark = pytest.mark.anyio


async def test_a_pupil_is_listed_and_exported_with_their_group_and_erasing_leaves_only_the_log(database):
    await enrol(Club(database), [Row(1, "Una Marsh", group="7C"), Row(2, "Tom Reed")])
    [group] = await database.read(groups.listed, None)
    [una], _ = await database.read(roster.accounts, None, "", 1, group.id)
    actions, _ = await database.read(staff_log.newest_first, 1)
    assert group.size == 1
    assert (actions[1].action, actions[1].player, actions[1].group_name) == ("member_added", una.player, "7C")

    holding = groups.holding()
    before = await database.read(holding.export, una.player.id)
    assert before["groups.json"] == [{"id": group.id, "name": "7C", "teaches": False}]
    assert [row["action"] for row in before["staff_log.json"]] == ["enrolled", "member_added"]
    await database.write(lambda connection: holding.erase(connection, una.player.id))
    assert await database.read(holding.export, una.player.id) == before | {"groups.json": []}
