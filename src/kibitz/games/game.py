"""The base class of every game: its interface, with turn order, history, undo and withdrawal."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Self

from kibitz.games.errors import GameOverError, InvalidValueError, NoClaimError, UnreadableMoveError
from kibitz.games.outcome import Outcome, Reason

View = dict[str, Any]
# Arrows or squares as PGN writes them, such as "Re2e4" and "d5", or values that print so, such as moves.
Marks = Iterable[object]

WITHDRAWAL_REASONS = (Reason.RESIGNATION, Reason.TIMEOUT, Reason.ABANDONED, Reason.FORFEIT)

# What says who may move, where, and how it ends. Not `play` or `_push`, which a subclass may wrap just to watch.
_RULE_MEMBERS = ("legal_moves", "_legal_moves", "turn", "_pass_turn", "outcome", "_judge")


class Game(ABC):
    """The rules and the moves so far. A refused call changes nothing, and a finished game refuses moves."""

    def __init__(self, seats: int, first_seat: int = 0) -> None:
        self._seats = seats
        self._turn = first_seat
        self._history: list[str] = []
        self._movers: list[int] = []
        self._withdrawn_at_ply: dict[int, int] = {}
        self._outcome: Outcome | None = None

    @property
    def seats(self) -> int:
        return self._seats

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def ply(self) -> int:
        """How many moves have been made."""
        return len(self._history)

    @property
    def history(self) -> list[str]:
        """A copy of the moves so far, in the game's notation."""
        return self._history.copy()

    @property
    def movers(self) -> list[int]:
        """The seat that made each move of the history."""
        return self._movers.copy()

    @property
    def last_move(self) -> str | None:
        return self._history[-1] if self._history else None

    @property
    def active_seats(self) -> list[int]:
        """The seats that play has not gone on without. A withdrawal that ends the game removes nobody."""
        return [seat for seat in range(self._seats) if seat not in self._withdrawn_at_ply]

    @property
    @abstractmethod
    def span(self) -> int:
        """The length of the board's longer side."""

    def legal_moves(self) -> list[str]:
        """Empty exactly when the game is over."""
        return [] if self._outcome else self._legal_moves()

    def play(self, move: str) -> Outcome | None:
        """Make a move for the seat whose turn it is."""
        if not isinstance(move, str):
            move = self._as_text(move)
        self._require_unfinished()
        self.replay(move)
        self._outcome = self._judge()
        return self._outcome

    def replay(self, move: str) -> None:
        """Make a legal move heedless of endings, even one at the start: for a record that carries its own result."""
        self._history.append(self._push(move))
        self._outcome = None
        self._movers.append(self._turn)
        self._pass_turn()

    def undo(self, plies: int = 1) -> None:
        """Return to just before the last `plies` moves, which also undoes any ending or withdrawal since."""
        if not 0 <= plies <= self.ply:
            raise ValueError(f"cannot undo {plies} plies: {self.ply} have been played")
        for _ in range(plies):
            self._history.pop()
            self._turn = self._movers.pop()
            self._pop()
            self._outcome = None
        if self._withdrawn_at_ply:
            self._withdrawn_at_ply = {s: ply for s, ply in self._withdrawn_at_ply.items() if ply <= self.ply}

    def claimable_draw(self) -> Reason | None:
        """The ground on which a draw could be claimed now."""
        return None

    def claiming_moves(self) -> list[str]:
        """The legal moves after which a draw could be claimed."""
        return []

    def claim_draw(self) -> Outcome:
        self._require_unfinished()
        reason = self.claimable_draw()
        if reason is None:
            raise NoClaimError("there is no draw to claim in this position", key="no_draw_to_claim")
        self._outcome = Outcome(None, reason)
        return self._outcome

    def outcome_without(self, seat: int, reason: Reason | str) -> Outcome | None:
        """What `withdraw` would return, leaving the game as it is."""
        self._require_unfinished()
        if reason not in WITHDRAWAL_REASONS:
            raise ValueError(f"a seat withdraws by {', '.join(WITHDRAWAL_REASONS)}, not by {reason!r}")
        others = self.active_seats
        if seat not in others:
            raise ValueError(f"seat {seat!r} is not playing: seats {others} are")
        others.remove(seat)
        if len(others) > 1:
            return None
        return Outcome(others[0] if self._can_win(others[0]) else None, Reason(reason))

    def withdraw(self, seat: int, reason: Reason | str) -> Outcome | None:
        """Take a seat out of the game, which goes on if two or more remain."""
        self._outcome = self.outcome_without(seat, reason)
        if self._outcome is None:
            self._withdrawn_at_ply[seat] = self.ply
            if self._turn == seat:
                self._pass_turn()
        return self._outcome

    def view(self, ply: int | None = None) -> View:
        """A JSON-ready picture of the board: now, or after `ply` moves."""
        return self._view(self.ply if ply is None else self._played(ply))

    def svg(
        self,
        ply: int | None = None,
        *,
        arrows: Marks = (),
        squares: Marks = (),
        flipped: bool = False,
        size: int | None = None,
        title: str | None = None,
    ) -> str:
        """The board as SVG: now, or after `ply` moves. `size` is its longer side, in pixels.

        Arrows and squares are as in PGN: "e2e4" and "d5" are green, unless R, Y or B comes first.
        """
        from kibitz.games.showing import as_svg  # which needs the catalogue, which needs this class

        ply = self.ply if ply is None else self._played(ply)
        return as_svg(self, ply, arrows=arrows, squares=squares, flipped=flipped, size=size, title=title)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        from kibitz.games.showing import as_text

        return as_text(self, self.ply)

    def _follows(self, rules: type["Game"]) -> bool:
        """Whether it is of that class, or of a subclass that leaves the rules alone."""
        own = type(self)
        return issubclass(own, rules) and all(getattr(own, name) is getattr(rules, name) for name in _RULE_MEMBERS)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __copy__(self) -> Self:
        """It shares nothing that a move changes. A server makes one for each reader, so it pays to be quick."""
        state, quick = vars(self), self._quick_copies()
        if len(quick) < len(state) or self.__slots__:
            # Seeded, so that whatever else refers to the game or its parts comes to refer to the copy's.
            return copy.deepcopy(self, {id(state[name]): value for name, value in quick.items()})
        twin = object.__new__(type(self))
        twin.__dict__ = quick
        return twin

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at ply {self.ply}, {self._outcome or f'seat {self._turn} to move'}>"

    def _quick_copies(self) -> dict[str, object]:
        """Attributes as a copy should have them. A game may add its own; any that it leaves out are copied deeply."""
        return {
            "_seats": self._seats,
            "_turn": self._turn,
            "_history": self._history.copy(),
            "_movers": self._movers.copy(),
            "_withdrawn_at_ply": self._withdrawn_at_ply.copy(),
            "_outcome": self._outcome,
        }

    def _identity(self) -> tuple[object, ...]:
        return self._seats, self._view(0), self._history, self._withdrawn_at_ply, self._outcome

    def _played(self, ply: int) -> int:
        if not 0 <= ply <= self.ply:
            raise InvalidValueError(
                "there is no ply {ply}: {count} have been played", key="no_such_ply", ply=ply, count=self.ply
            )
        return ply

    def _as_text(self, move: object) -> str:
        """A game that has a class for its moves writes them here."""
        raise UnreadableMoveError("a move is text, not {type}", key="move_is_not_text", type=type(move).__name__)

    def _require_unfinished(self) -> None:
        if self._outcome:
            raise GameOverError("the game has ended", key="game_over")

    def _pass_turn(self) -> None:
        self._turn = (self._turn + 1) % self._seats
        while self._turn in self._withdrawn_at_ply:
            self._turn = (self._turn + 1) % self._seats

    def _can_win(self, seat: int) -> bool:
        """Whether the last seat left is awarded the game."""
        return True

    @abstractmethod
    def _legal_moves(self) -> list[str]: ...

    @abstractmethod
    def _push(self, move: str) -> str:
        """Put the move on the board and return its notation, or raise MoveError and change nothing."""

    @abstractmethod
    def _pop(self) -> None:
        """Take the last move off the board. The turn is already back with the seat that made it."""

    @abstractmethod
    def _judge(self) -> Outcome | None:
        """The ending, if any, that the last move brought about."""

    @abstractmethod
    def _view(self, ply: int) -> View: ...
