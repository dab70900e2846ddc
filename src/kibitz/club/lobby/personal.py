"""A person's challenges, and what they have heard. A challenge is also the other party's news, until it is dropped."""

from dataclasses import replace

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding
from kibitz.club.lobby import queries
from kibitz.club.lobby.page import challenge_view
from kibitz.storage.schema.lobby import challenges, heard
from kibitz.tables.terms import Player


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    news = connection.execute(select(heard.c.subject_id, heard.c.unix_ms).filter_by(player_id=player_id)).all()
    made = list(map(challenge_view, queries.ever_of_player(connection, player_id)))
    return {"lobby.json": {"challenges": made, "news_heard": [row._asdict() for row in news]}}


def _erase(connection: Connection, player_id: str) -> None:
    connection.execute(heard.delete().filter_by(player_id=player_id))
    for challenge in queries.ever_of_player(connection, player_id):
        if challenge.challenger.id == player_id:
            queries.save(connection, replace(challenge, rating=None))


def _rename(connection: Connection, player: Player) -> None:
    for challenge in queries.ever_of_player(connection, player.id):
        queries.save(connection, challenge)  # which looks the names up


HOLDING = Holding((challenges, heard), _export, _erase, _rename)
