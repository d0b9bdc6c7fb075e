"""What a review comes to for one player, in a word."""

from enum import StrEnum
from typing import NamedTuple

from farkle_core.strategy.advice import Unit
from farkle_core.strategy.points import best_turn
from farkle_core.strategy.reviews import Review

_CLEARLY_BETTER = 0.02
"""How much less chance of winning a side's choices must have cost."""


class Verdict(StrEnum):
    EARNED = "earned"
    """Won, with better choices than the runner-up's, which counted for more than the dice."""
    HELPED = "helped"
    """Won with better choices, but the dice counted for more."""
    LUCKY = "lucky"
    """Won by the dice alone."""
    OUTPLAYED = "outplayed"
    """This and the next two are those three as the loser sees them."""
    BEATEN = "beaten"
    UNLUCKY = "unlucky"
    CLOSE = "close"
    """Neither explains it: moving first or other sides did."""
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
    cost: float = 0.0
    """What the side's choices cost it. The verdict rests on this and the next two."""
    rival_cost: float = 0.0
    dice: float = 0.0
    """The side's luck, less the rival's."""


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
    (cost, luck), (rival_cost, rival_luck) = _sums(review, side), _sums(review, rival)
    edge, dice = rival_cost - cost, luck - rival_luck
    if side in winners:
        found = _by_cause(edge, dice, Verdict.EARNED, Verdict.HELPED, Verdict.LUCKY)
    else:
        found = _by_cause(-edge, -dice, Verdict.OUTPLAYED, Verdict.BEATEN, Verdict.UNLUCKY)
    return Finding(found, rival, cost, rival_cost, dice)


def _by_cause(edge: float, dice: float, choices: Verdict, both: Verdict, luck: Verdict) -> Verdict:
    """Pick a verdict from what choices and dice did for the winner."""
    if edge >= _CLEARLY_BETTER:
        return choices if edge >= dice else both
    return luck if dice > 0 else Verdict.CLOSE


def _alone(review: Review, seat: int) -> Verdict:
    assert review.end
    player, notable = review.players[seat], best_turn(review.end.rules).mean_turn / 2
    if max(abs(player.luck), player.given_away) < notable:
        return Verdict.EVEN
    if player.given_away > abs(player.luck):
        return Verdict.COSTLY
    return Verdict.GOOD_DICE if player.luck > 0 else Verdict.BAD_DICE


def _sums(review: Review, side: int) -> tuple[float, float]:
    """Return what a side's seats gave away, and their luck."""
    assert review.end
    seats = [p for p, its in zip(review.players, review.end.seating, strict=True) if its == side]
    return sum(seat.given_away for seat in seats), sum(seat.luck for seat in seats)
