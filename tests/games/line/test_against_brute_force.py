"""Random line games, with withdrawals and undo, against a model that searches the whole board after every move."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random

import pytest

from kibitz import Outcome, Reason, new_game


@dataclass(frozen=True)
class Model:
    options: dict
    stones: dict
    playing: tuple
    turn: int = 0

    def cells(self):
        return product(range(self.options["rows"]), range(self.options["cols"]))

    def open_cells(self):
        free = [cell for cell in self.cells() if cell not in self.stones]
        return [(row, col) for row, col in free if not (self.options["gravity"] and (row + 1, col) in free)]

    def name(self, row, col):
        return str(col + 1) if self.options["gravity"] else f"{'abcdefg'[col]}{self.options['rows'] - row}"

    def winning_cells(self):
        k, cells = self.options["k"], set()
        for ((row, col), seat), (down, right) in product(self.stones.items(), [(0, 1), (1, 0), (1, 1), (1, -1)]):
            before, *window, after = [(row + down * step, col + right * step) for step in range(-1, k + 1)]
            overlong = seat in (self.stones.get(before), self.stones.get(after))
            if all(self.stones.get(cell) == seat for cell in window) and not (self.options["exact"] and overlong):
                cells.update(window)
        return sorted(cells)

    def outcome(self):
        if cells := self.winning_cells():
            return Outcome(self.stones[cells[0]], Reason.LINE)
        if len(self.playing) == 1:
            return Outcome(self.playing[0], Reason.RESIGNATION)
        return None if self.open_cells() else Outcome(None, Reason.BOARD_FULL)

    def next_seat(self):
        return next((seat for seat in self.playing if seat > self.turn), self.playing[0])

    def place(self, cell):
        return replace(self, stones={**self.stones, cell: self.turn}, turn=self.next_seat())

    def without(self, seat):
        turn = self.next_seat() if seat == self.turn else self.turn
        return replace(self, playing=tuple(other for other in self.playing if other != seat), turn=turn)


def random_options(rng):
    rows, cols = rng.randint(1, 7), rng.randint(2, 7)
    k = rng.randint(2, min(5, max(rows, cols)))
    if rng.random() < 0.25:
        rows = cols = k
    seats, gravity, exact = rng.choice([2, 2, 3, 4, 5, 6]), rng.random() < 0.5, rng.random() < 0.5
    return {"rows": rows, "cols": cols, "k": k, "seats": seats, "gravity": gravity, "exact": exact}


def assert_agree(game, model):
    view, outcome = game.view(), model.outcome()
    assert game.outcome == outcome
    assert "".join(view["board"]) == "".join(str(model.stones.get(cell, ".")) for cell in model.cells())
    assert view["line"] == [list(cell) for cell in model.winning_cells()]
    if outcome is None:
        assert (game.turn, game.active_seats) == (model.turn, list(model.playing))
        assert sorted(game.legal_moves()) == sorted(model.name(*cell) for cell in model.open_cells())


def play_out(rng):
    options = random_options(rng)
    game, model = new_game("line", **options), Model(options, {}, tuple(range(options["seats"])))
    before_each_move = []
    while game.outcome is None or (before_each_move and rng.random() < 0.5):
        if before_each_move and (game.outcome or rng.random() < 0.05):
            plies = rng.randint(1, min(3, len(before_each_move)))
            game.undo(plies)
            model, before_each_move = before_each_move[-plies], before_each_move[:-plies]
        elif rng.random() < 0.03:
            seat = rng.choice(model.playing)
            game.withdraw(seat, "resignation")
            model = model.without(seat)
        else:
            cell = rng.choice(model.open_cells())
            if rng.random() < 0.5:
                game.place(*cell)
            else:
                game.play(model.name(*cell))
            before_each_move.append(model)
            model = model.place(cell)
        assert_agree(game, model)
    return game.outcome.reason


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_and_reach_every_ending(seed):
    rng = Random(seed)
    assert {play_out(rng) for _ in range(150)} == {Reason.LINE, Reason.BOARD_FULL, Reason.RESIGNATION}
