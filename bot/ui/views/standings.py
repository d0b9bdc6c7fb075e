"""A line of a leaderboard, for the boards and for the posts that quote them."""

from bot.models import ratings
from bot.models.standings import Board, Line
from bot.ui.formatter import Formatter, literal
from bot.ui.layout import dotted
from bot.ui.views.marks import rank_mark, rating_text


def standing_line(fmt: Formatter, board: Board, line: Line, *, bold: bool = False) -> str:
    say = fmt.say
    name = say("forgotten-player") if line.name is None else literal(line.name)
    figures = say(
        f"board-{board}-line",
        score=line.score,
        rating=rating_text(fmt, line.score, provisional=ratings.provisional(line.games)),
        tenths=line.score / 10,
        games=line.games,
        best=line.best_turn,
    )
    mark = rank_mark(line.rank) if line.score else f"`{line.rank}.`"
    return dotted(f"{mark} **{name}**" if bold else f"{mark} {name}", figures)
