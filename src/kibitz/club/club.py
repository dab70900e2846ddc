"""Puts the subjects together. Each registers its own hooks and chores, and those with state hang off the club."""

import asyncio
from typing import TYPE_CHECKING

from kibitz.club.archive.archive import Archive
from kibitz.club.chat import personal as chat
from kibitz.club.cluster import nodes
from kibitz.club.core import Core
from kibitz.club.engine.opponent import Opponent
from kibitz.club.engine.pool import EnginePool
from kibitz.club.limits import Limits
from kibitz.club.live import personal as live
from kibitz.club.lobby import challenges, page
from kibitz.club.lobby import personal as lobby
from kibitz.club.members import accounts, groups, preferences
from kibitz.club.members import personal as members
from kibitz.club.members.attendance import Attendance
from kibitz.club.members.erasing import Eraser
from kibitz.club.ratings import settling
from kibitz.club.study.analysis.desk import Desk
from kibitz.club.study.practice import personal as practice
from kibitz.club.study.reviews import runner as reviews
from kibitz.club.study.shared import leading
from kibitz.club.study.studies import personal as studies
from kibitz.club.tournaments.director import Director
from kibitz.storage.database import Database

if TYPE_CHECKING:
    from kibitz.storage.redis import Channel


class Club(Core):
    def __init__(
        self,
        database: Database,
        limits: Limits | None = None,
        channel: "Channel | None" = None,
        uci_path: str | None = None,
    ) -> None:
        super().__init__(database, limits)
        accounts.register(self)
        self.hooks.holdings.append(groups.holding())
        challenges.register(self)
        page.register(self)
        settling.register(self)
        leading.register(self)
        studies.register(self.hooks)
        practice.register(self.hooks)
        self.stranded = asyncio.Event()  # set while this node has no database, and others may have
        nodes.register(self, channel, self.stranded)
        self.attendance = Attendance(self)
        self.hooks.holdings.extend([members.HOLDING, preferences.HOLDING, live.HOLDING, lobby.HOLDING, chat.HOLDING])
        self.eraser = Eraser(self)
        self.archive = Archive(self)
        self.engine = EnginePool(self.hooks, uci_path)
        self.opponent = Opponent(self, self.engine)
        self.analysis = Desk(self, self.engine)
        reviews.register(self, self.engine)
        self.tournaments = Director(self, self.engine)
