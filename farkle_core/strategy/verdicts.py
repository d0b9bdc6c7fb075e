"""What a review comes to for one player, in a word."""

from enum import StrEnum
from typing import NamedTuple

from farkle_core.strategy.advice import Unit
from farkle_core.strategy.points import best_turn
from farkle_core.strategy.reviews import Review

_CLEARLY_BETTER = 0.05
"""Five points of accuracy."""


class Verdict(StrEnum):
    EARNED = "earned"
    """Won, with clearly better choices than the runner-up's."""
    LUCKY = "lucky"
    """Won without them."""
    OUTPLAYED = "outplayed"
    """Lost, with clearly worse choices than the winner's."""
    UNLUCKY = "unlucky"
    """Lost without them."""
    LEFT = "left"
    WALKOVER = "walkover"
    """Won as every other side left."""
    INSTANT = "instant"
    """Won with one roll."""
    GOOD_DICE = "good-dice"
    """This and the rest are for solo play, in points."""
    BAD_DICE = "bad-dice"
    COSTLY = "costly"
    """Choices mattered more than the dice."""
    EVEN = "even"


class Finding(NamedTuple):
    verdict: Verdict
    rival: int | None = None
    """The side that the seat's own was compared with."""


def verdict(review: Review, seat: int) -> Finding:
    """Sum up a finished game, or a run, for one seat."""
    end = review.end
    assert end
    side, winners = end.seating[seat], end.winners or ()
    if not end.playing(seat):
        return Finding(Verdict.LEFT)
    if end.won_instantly and side in winners:
        return Finding(Verdict.INSTANT)
    if review.unit == Unit.POINTS:
        return Finding(_alone(review, seat))
    rivals = end.sides_after(side)
    if not rivals:
        return Finding(Verdict.WALKOVER)
    rival = max(rivals, key=lambda each: (each in winners, end.sides[each].score))
    edge = _edge(review, side, rival)
    if side in winners:
        return Finding(Verdict.EARNED if edge >= _CLEARLY_BETTER else Verdict.LUCKY, rival)
    return Finding(Verdict.OUTPLAYED if edge <= -_CLEARLY_BETTER else Verdict.UNLUCKY, rival)


def _alone(review: Review, seat: int) -> Verdict:
    assert review.end
    player, notable = review.players[seat], best_turn(review.end.rules).mean_turn / 2
    if max(abs(player.luck), player.given_away) < notable:
        return Verdict.EVEN
    if player.given_away > abs(player.luck):
        return Verdict.COSTLY
    return Verdict.GOOD_DICE if player.luck > 0 else Verdict.BAD_DICE


def _edge(review: Review, side: int, rival: int) -> float:
    """Compare two sides as accuracy does, but with time-outs counted against them."""
    assert review.end
    shares = []
    for each in (side, rival):
        seats = [
            p for p, its in zip(review.players, review.end.seating, strict=True) if its == each
        ]
        given, at_stake = sum(p.given_away for p in seats), sum(p.at_stake for p in seats)
        shares.append(given / max(at_stake, given) if given else 0.0)
    return shares[1] - shares[0]
