"""Leaderboards."""

from bot.models import ratings
from bot.models.standings import Board, Line, Page
from bot.models.table import RANKED_TARGET
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter, literal
from bot.ui.layout import (
    Accent,
    Card,
    button,
    card,
    divider,
    dotted,
    heading,
    menu,
    option,
    row,
    small,
    text,
)
from bot.ui.views.marks import rank_mark, rating_text


def board_view(fmt: Formatter, page: Page, asker: int, asker_name: str, note: str | None) -> Card:
    """Draw a page. Its buttons name the `asker`, so that others who press them get their own."""
    say, board = fmt.say, page.board

    def to(action: str, number: int) -> CustomId:
        return CustomId(action, detail=f"{board}.{page.period}.{asker}.{max(0, number)}")

    title = heading(dotted(f"🏆 {say(f'board-{board}')}", say(f"period-{page.period}")))
    if page.own:
        own = _line(fmt, board, page.own, bold=True)
    else:
        own = small(say("board-not-on", name=literal(asker_name))) or ""
    choices = (
        option(
            dotted(say(f"board-{each}"), say(f"period-{period}")),
            f"{each}.{period}",
            chosen=(each, period) == (board, page.period),
        )
        for each in Board
        for period in each.periods
    )
    lines = [_line(fmt, board, line, bold=line == page.own) for line in page.lines]
    apart = lines and page.own not in page.lines
    return card(
        text(title, *lines or [say(f"board-{board}-empty", target=RANKED_TARGET)]),
        divider() if apart else None,
        text(own) if apart else None,
        text(small(note), small(say(f"board-{board}-about")) if lines else None),
        row(
            button(
                say("button-previous"), to("previous", page.number - 1), enabled=page.number > 0
            ),
            button(say("button-next"), to("next", page.number + 1), enabled=page.more),
        )
        if page.number or page.more
        else None,
        row(menu(to("board", 0), choices)),
        accent=Accent.GOLD,
    )


def _line(fmt: Formatter, board: Board, line: Line, *, bold: bool) -> str:
    name = f"**{literal(line.name)}**" if bold else literal(line.name)
    rating = rating_text(fmt, line.score, provisional=ratings.provisional(line.games))
    figures = fmt.say(
        f"board-{board}-line",
        score=line.score,
        rating=rating,
        games=line.games,
        best=line.best_turn,
    )
    return dotted(f"{rank_mark(line.rank)} {name}", figures)
