"""Leaderboards."""

from bot.storage import ratings
from bot.storage.boards import Line, Page
from bot.storage.standings import Board
from bot.tables.model import RANKED_TARGET
from cogs.address import Address
from cogs.screens.look import Look, literal
from cogs.screens.parts import (
    Accent,
    Screen,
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
from cogs.screens.result import rank_mark, rating_text


def board_screen(look: Look, page: Page, asker: int, asker_name: str, note: str | None) -> Screen:
    """Draw a page. Its buttons name the `asker`, so that others who press them get their own."""
    say, board = look.say, page.board

    def to(action: str, number: int) -> Address:
        return Address(action, 0, max(0, number), f"{board}.{page.period}.{asker}")

    title = heading(dotted(f"🏆 {say(f'board-{board}')}", say(f"period-{page.period}")))
    if page.own:
        own = _line(look, board, page.own, bold=True)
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
    lines = [_line(look, board, line, bold=line == page.own) for line in page.lines]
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


def _line(look: Look, board: Board, line: Line, *, bold: bool) -> str:
    name = f"**{literal(line.name)}**" if bold else literal(line.name)
    rating = rating_text(look, line.score, provisional=ratings.provisional(line.games))
    figures = look.say(
        f"board-{board}-line",
        score=line.score,
        rating=rating,
        games=line.games,
        best=line.best_turn,
    )
    return dotted(f"{rank_mark(line.rank)} {name}", figures)
