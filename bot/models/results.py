"""What a finished game was for each seat."""

from collections.abc import Sequence
from dataclasses import asdict

from bot.models.table import Table
from farkle_core import Step
from farkle_core.tally import places, tally


def seat_results(table: Table, steps: Sequence[Step]) -> list[dict[str, object]]:
    """Return each seat's figures, by the names that they are stored under."""
    game = table.game
    assert game
    rows = []
    for number, (seat, place, counts) in enumerate(
        zip(table.seats, places(game), tally(steps, game), strict=True)
    ):
        side = game.seating[number]
        rows.append(
            {
                "seat": number,
                "player": seat.player and seat.player.id,
                "computer": seat.computer,
                "side": side,
                "place": place,
                "won": game.playing(number) and side in (game.winners or ()),
                "stayed": game.playing(number),
                "score": game.sides[side].score,
                "side_turns": game.sides[side].turns,
                "rated": table.unranked is None and not seat.late,
                **asdict(counts),
            }
        )
    return rows
