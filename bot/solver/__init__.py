"""Solutions for the running bot: solved in a worker process, and kept on disk."""

from bot.solver.service import Solver

__all__ = ["Solver"]
