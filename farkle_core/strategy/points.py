"""Playing a turn for the most points."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from farkle_core.game import Game
from farkle_core.legality import keep_points, legal_moves
from farkle_core.moves import Action
from farkle_core.rules import FARKLES_FOR_PENALTY, STEP, Rules
from farkle_core.strategy.rolls import Floats, Rolls, rolls_of
from farkle_core.strategy.turn import TurnValues, play_turn, steps_in_hand, steps_to_finish

_FIRST_CAP = 192
_PAST_THE_LEAD = 32
_SETTLED = 1e-4
"""The change in the mean turn, in points, below which doubling the cap again is pointless."""


@dataclass(frozen=True, eq=False)
class TurnPlan:
    """The best turn for points, in mid-game, for a side that has opened and risks no penalty."""

    mean_turn: float
    farkle_chances: tuple[float, ...]
    """For one die up to all of them."""
    bank_at: tuple[int | None, ...]
    """The least points worth banking rather than rolling that many dice. None: always roll."""
    cap: int
    """How many steps ahead a turn must be followed to value it."""
    rolling: Floats = field(repr=False)
    """The mean bank after rolling on, at each point of the turn."""


@lru_cache(maxsize=32)
def best_turn(rules: Rules) -> TurnPlan:
    """Solve one turn for the most points.

    >>> round(best_turn(Rules(straight=0)).mean_turn, 2)
    446.57
    """
    rolls = _rolls(rules)
    farkles = rolls.farkle_chances
    ever_banks = (rolls.safety < 1 - 1e-9).tolist()
    ever_banks[-1] &= not rules.must_roll_hot_dice

    cap, mean = _FIRST_CAP, 0.0
    while True:
        points = np.arange(cap + rolls.top_keep, dtype=np.float64) * STEP
        rolling = play_turn(rolls, points, minimum=rules.bank_minimum // STEP).rolling
        banks = (points[:cap, None] >= np.maximum(rolling, rules.bank_minimum)) & ever_banks
        previous, mean = mean, float(rolling[0, -1])
        if abs(mean - previous) < _SETTLED and banks.any(axis=0).tolist() == ever_banks:
            bank_at = tuple(int(each.argmax()) * STEP if each.any() else None for each in banks.T)
            return TurnPlan(mean, farkles, bank_at, cap // 2, rolling)
        cap *= 2


@lru_cache(maxsize=32)
def _rolls(rules: Rules, every_keep: bool = False) -> Rolls:
    # An instant win has no worth in points, so its dice count as what they would score.
    return rolls_of(rules.but(instant_win="none"), every_keep=every_keep)


def penalty_at_stake(game: Game) -> int:
    """Return the points that a farkle now would take from the side's score."""
    third = game.side.farkles == FARKLES_FOR_PENALTY - 1
    return min(game.rules.three_farkles, game.side.score) if third else 0


def turn_for_points(game: Game) -> TurnValues:
    """Value the turn in hand in points.

    When the game is being decided only useful points count: a bank that loses is worth nothing,
    and points past those that win add nothing.
    """
    finish = steps_to_finish(game)
    rolls = _rolls(game.rules, True) if finish else _rolls(game.rules)
    first, held = steps_in_hand(game)
    cap = held + best_turn(game.rules).cap
    farkle, minimum = -penalty_at_stake(game), game.bank_minimum
    in_final_round = game.last_turn and not game.practice
    if in_final_round:
        # Points past the lead matter only if other sides are still to chase it.
        cap = max(game.to_lead // STEP + _PAST_THE_LEAD, held if game.next_side is None else cap)
    cap = finish or cap
    points = np.arange(first, cap + rolls.top_keep, dtype=np.float64) * STEP
    banks = [move.keep for move in legal_moves(game) if move.action == Action.BANK]
    in_hand = max((game.turn.points + keep_points(game, keep) for keep in banks), default=0)

    if in_final_round:
        worth = points if game.next_side is not None else max(game.to_lead, in_hand, minimum, STEP)
        share = np.heaviside(points - (game.to_lead - STEP), 0.5)
        banking, farkle = worth * share, 0
    elif game.target and not game.chasers and game.side.score + in_hand >= game.target:
        banking = np.minimum(points, in_hand)
    else:
        banking = points
    return play_turn(rolls, banking, farkle, minimum // STEP, first, exact_finish=bool(finish))
