"""An account as clients are told of it."""

from urllib.parse import quote

from kibitz.club.archive import queries as archive
from kibitz.club.club import Club
from kibitz.club.members.players import Member
from kibitz.club.ratings import profiles
from kibitz.club.ratings import queries as ratings
from kibitz.club.ratings.profiles import RatingView
from kibitz.server.lichess import games, words
from kibitz.server.lichess.words import PERFS_BY_POOL, Json, present
from kibitz.tables.terms import Player


async def user_view(club: Club, site: str, member: Member, viewer: Player | None) -> Json:
    player, profile = member.player, await profiles.profile(club, member)
    ongoing, record, rated = await games.ongoing(club, player), profile["record"], profile["ratings"]
    return present(
        id=words.user_id(player),
        username=player.name,
        title=words.title(player),
        perfs={perf: _perf(rated.get(pool, profiles.UNRATED)) for pool, perf in PERFS_BY_POOL.items()},
        createdAt=member.created_unix_ms,
        disabled=None if profile["active"] else True,
        url=f"{site}players/{quote(player.name)}",
        playing=words.table_url(site, ongoing[0].id) if ongoing else None,
        count={
            "all": record["won"] + record["drawn"] + record["lost"],
            "rated": sum(rating["games"] for rating in rated.values()),
            "win": record["won"],
            "draw": record["drawn"],
            "loss": record["lost"],
            "playing": len(ongoing),
            "import": await club.database.read(archive.count_imported_by, player.id),
            "bookmark": 0,  # there are none
            "me": await club.database.read(ratings.games_between, player.id, viewer.id) if viewer else 0,
        },
    )


async def status_view(club: Club, player: Player, with_game_id: bool) -> Json:
    ongoing = await games.ongoing(club, player)
    return words.light_user(player) | present(
        online=club.host.presence.is_online(player) or None,
        playing=bool(ongoing) or None,
        playingId=ongoing[0].id if ongoing and with_game_id else None,
    )


def _perf(rating: RatingView) -> Json:
    provisional = rating["provisional"] or None
    return present(games=rating["games"], rating=rating["rating"], rd=rating["deviation"], prog=0, prov=provisional)
