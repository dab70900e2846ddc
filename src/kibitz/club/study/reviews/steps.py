"""The workers' part: a review and then a search for puzzles, a step at a time."""

from dataclasses import dataclass
from functools import partial

from kibitz.club.engine.analysts import with_engine
from kibitz.computer.budget import Budget
from kibitz.computer.puzzles.finder import Finder, Found
from kibitz.computer.reviewing.report import Report
from kibitz.computer.reviewing.reviewer import Reviewer
from kibitz.games import Game


@dataclass(slots=True)
class Work:
    """It travels to a worker and back, and is never stored: after a restart, either half begins again."""

    game: Game
    given: int  # moves that the table opened with
    report: Report | None
    percent: int = 0
    found: list[Found] | None = None
    _reviewer: Reviewer | None = None
    _finder: Finder | None = None

    def step(self, uci_path: str | None, brief: bool, _: Budget) -> "Work":
        if self.report is None:
            reviewer = self._reviewer = self._reviewer or Reviewer(self.game, given=self.given)
            with_engine(uci_path, partial(reviewer.step, brief=brief))
            self.percent = max(1, int(100 * reviewer.share_done))
            if reviewer.is_done:
                self.report, self._reviewer = reviewer.report(), None
        else:
            finder = self._finder = self._finder or Finder(self.game, self.report)
            if not finder.is_done:
                with_engine(uci_path, finder.step)
            if finder.is_done:
                self.found = finder.found()
        return self
