"""Accounts that use a running server through the real berserk."""

import berserk
import pytest

from tests.support.client import Account, Caller

FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"


class Client(berserk.Client):
    """`play` is its board or its bot routes, `raw` sends its token by hand, and `owner` is its session."""

    def __init__(self, server, bot=False, name=None, **token):
        self.owner = Account(server, name, bot=bot)
        self.name, self.token = self.owner.name, self.owner.api_token(**token)
        super().__init__(berserk.TokenSession(self.token), server.url)
        self.raw = Caller(server, self.token)
        self.play = self.bots if bot else self.board
        self._prefix = f"/api/{'bot' if bot else 'board'}/game"

    def act(self, game_id, action, **arguments):
        """For what berserk has no call for."""
        return self.raw.request("POST", f"{self._prefix}/{game_id}/{action}", **arguments)

    def state(self, game_id):
        return self.full(game_id)["state"]

    def full(self, game_id):
        return next(self.play.stream_game_state(game_id))

    def events(self):
        """berserk connects only when the first event is asked for, and this is connected when it returns."""
        return self.board._r.get("/api/stream/event", stream=True)


class Game:
    """Started by a challenge from White."""

    def __init__(self, white, black, rated=False, **terms):
        colour = None if rated else "white"
        challenge = white.challenges.create(black.name, rated, color=colour, **terms)
        black.challenges.accept(challenge["id"])
        self.id = challenge["id"]
        self.white, self.black = (white, black) if challenge["finalColor"] == "white" else (black, white)
        self._plies = 0

    def play(self, moves):
        for move in moves.split():
            (self.white, self.black)[self._plies % 2].play.make_move(self.id, move)
            self._plies += 1
        return self


def until(stream, kind):
    return next(line for line in stream if line["type"] == kind)


def refused(call, *arguments, **options):
    """The status and message of a call that must be refused."""
    with pytest.raises(berserk.exceptions.ResponseError) as caught:
        call(*arguments, **options)
    assert list(caught.value.cause) == ["error"]
    return caught.value.status_code, caught.value.cause["error"]


def error(response):
    """The status of a response that must be a well-formed refusal."""
    assert list(response.json()) == ["error"], response.text
    return response.status_code
