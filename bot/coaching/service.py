"""Working out the accuracy of finished games."""

from bot.clock import PlayClock
from bot.runs.manager import RunManager
from bot.solver import Solver
from bot.storage.database import Database
from bot.tables.manager import TurnManager
from bot.tasks import Tasks


class Coach:
    def __init__(
        self, db: Database, clock: PlayClock, solver: Solver, tables: TurnManager, runs: RunManager
    ) -> None:
        self._tasks = Tasks()

    async def start(self) -> None:
        pass

    async def close(self) -> None:
        await self._tasks.close()
