"""Takes and shows lines of chat. With chat off nothing is taken, and nothing said earlier is shown."""

from kibitz.club.chat import queries
from kibitz.club.chat.queries import Line, Room
from kibitz.club.core import Core
from kibitz.club.limits import Rate
from kibitz.club.members import lesson_mode
from kibitz.club.members.access import Caller
from kibitz.club.refusals import Forbidden
from kibitz.storage.bus import ASIDE, Message
from kibitz.tables.refusals import NotSeated
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_LINES = Rate("too many lines of chat: try again in a minute", key="too_much_chat", count=20, minutes=1)

# It holds no text, since not everyone who follows a table may read both rooms.
NEW_LINE = Message(ASIDE, '{"type":"chat"}')


async def say(club: Core, caller: Caller, table_id: str, text: str, room: Room | None = None) -> Line:
    """`text` has been through `names.chat_line`. By default it goes to the caller's own room."""
    player = caller.as_player()
    if not caller.settings.chat:
        raise Forbidden("chat is off in this club", key="chat_off")
    await club.database.look_up(lesson_mode.require_on, "chat", club.timekeeper.unix_ms(), player)
    is_seated = (await club.host.table(table_id)).seat_of(player) is not None
    if room == "players" and not is_seated:
        raise NotSeated("only the players can talk in their room", key="players_room")
    await club.limits.spend(_LINES, player.id, table_id)
    line = await club.database.write(
        queries.add, table_id, player, room or ("players" if is_seated else "spectators"), text
    )
    club.bus.publish(table_id, NEW_LINE)
    return line


async def read(club: Core, caller: Caller, table_id: str, after: int) -> tuple[list[Line], bool]:
    viewer = caller.as_viewer()
    rooms = _rooms(await club.host.table(table_id), viewer)
    unix_ms = club.timekeeper.unix_ms()
    if not caller.settings.chat or await club.database.look_up(lesson_mode.is_off, "chat", viewer, unix_ms):
        return [], False
    return await club.database.look_up(queries.lines, table_id, rooms, after)


def _rooms(table: Table, viewer: Player | None) -> list[Room]:
    """A person who is playing must not get advice from the spectators."""
    if viewer is None or table.seat_of(viewer) is None:
        return ["spectators"]
    return ["players", "spectators"] if table.outcome or viewer.kind == "bot" else ["players"]
