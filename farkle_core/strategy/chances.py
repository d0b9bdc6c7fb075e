"""From the two-side table to the chances in a real game, with any sides and any rules."""

import numpy as np

from farkle_core.game import Game
from farkle_core.rules import STEP, unsolved
from farkle_core.strategy.points import best_turn, penalty_at_stake
from farkle_core.strategy.rolls import Floats, Ints, rolls_of
from farkle_core.strategy.turn import TurnValues, play_turn, steps_in_hand
from farkle_core.strategy.win_table import WinTable

_NEVER_SURE = 1e-12
"""Keeps the odds of a hopeless side finite."""
_LONG_SHOT = 1e-4
"""The most chance of winning that a turn could still gain past its cap. Few gain any."""


def is_exact(game: Game) -> bool:
    """Tell whether the table describes this position exactly."""
    two_sides = sum(bool(side.seats) for side in game.sides) == 2
    # When the side that began the final round has left, both of the others may be owed a turn.
    both_owed = len(game.last_turns or ()) > 1
    return two_sides and not (both_owed or unsolved(game.rules))


def turn_for_the_win(game: Game, table: WinTable) -> TurnValues:
    """Value the turn in hand as the side's chance of winning."""
    rules, mine = game.rules, game.side.score // STEP
    before_final_round = rules.final_round and game.last_turns is None
    rolls = rolls_of(rules, every_keep=before_final_round or rules.piggyback)
    first, cap = steps_in_hand(game)
    ahead = int(np.argmax(table.chase.reaching < _LONG_SHOT))
    if game.last_turns is not None:
        # However long the odds, they are the only ones that the side has.
        cap = max(cap, game.to_lead // STEP)
    steps = np.arange(first, cap + ahead + rolls.top_keep)

    farkled = _as_opened(game, game.turn.side, game.side.score - penalty_at_stake(game))
    farkle = _after_turn(game, table, np.array([farkled]), None).item()
    banking = _after_turn(game, table, mine + steps, steps if rules.piggyback else None)
    # Follow the turn only while the chance of getting so far, times what is left to win, matters.
    to_gain = np.maximum.accumulate(1 - banking[::-1].min(axis=1))[::-1][cap - first :]
    further = np.count_nonzero(table.chase.reaching[:ahead] * to_gain[:ahead] >= _LONG_SHOT)
    banking = banking[: cap - first + further + rolls.top_keep]
    return play_turn(rolls, banking, farkle, max(game.bank_minimum // STEP, 1), first)


def chances_between_turns(game: Game, table: WinTable) -> Floats:
    """Return each side's chance of winning, were the turn in hand about to start afresh."""
    chances = np.zeros(len(game.sides))
    if game.winners is not None:
        chances[list(game.winners)] = 1 / max(len(game.winners), 1)
        return chances
    sides = [game.turn.side, *game.sides_after(game.turn.side)]
    scores = _scores(game, sides)
    if game.last_turns is None:
        strength = 1 / (1 + _odds_against(table, scores))
        chances[sides] = strength / strength.sum()
        return chances

    # The last side to pass the leading score wins, and the leaders if none does.
    left, leaders = 1.0, scores == scores.max()
    for side, score in reversed(list(zip(sides, scores, strict=True))):
        if side in game.last_turns:
            rivals = np.delete(scores, sides.index(side))
            if score <= rivals.max():
                chances[side] = left * table.chase.fresh(rivals.max() - score, table.minimum(score))
                left -= chances[side]
    done = leaders & ~np.isin(sides, game.last_turns)
    holders = np.array(sides)[done if done.any() else leaders]
    chances[holders] += left / len(holders)
    return chances


def _after_turn(game: Game, table: WinTable, mine: Ints, banked: Ints | None) -> Floats:
    """Return the chance of the side in turn if it ends on each score, as `[score, dice left]`.

    With `banked`, the next side is offered that many steps and the dice left.
    """
    sides = game.sides_after(game.turn.side)
    theirs = _scores(game, list(sides))
    if game.last_turns is None:
        duels = table.after_turn(mine, theirs[:, None])
        decided = mine >= len(table.wins)
        share = np.ones(len(mine))
    else:
        owed = np.isin(sides, game.last_turns)
        lead = mine - theirs[:, None]
        caught = table.chase.fresh(lead, table.minimum(theirs)[:, None])
        duels = np.where(owed[:, None], 1 - caught, lead >= 0) * (lead >= 0)
        decided = np.full(len(mine), True)
        share = 1 / (1 + (lead[~owed] == 0).sum(axis=0))

    duels = duels[:, :, None]
    if banked is not None and game.next_side is not None:
        duels = np.repeat(duels, game.rules.dice, axis=2)
        duels[0, :, :-1] = _with_offer(game, table, mine, theirs[0], banked, duels[0])[:, :-1]

    # Once the final round is on, the side must hold off every rival, each on its own dice.
    holding = duels.prod(axis=0) * share[:, None]
    if len(sides) == 1 or decided.all():
        return np.asarray(holding)
    odds = _odds(duels)
    strength = 1 / (1 + odds.sum(axis=0))
    rivals = 1 / (1 + _odds_against(table, theirs)[:, None, None] + 1 / odds)
    racing: Floats = strength / (strength + rivals.sum(axis=0))
    return np.where(decided[:, None], holding, racing)


def _with_offer(
    game: Game, table: WinTable, mine: Ints, theirs: int, banked: Ints, fresh: Floats
) -> Floats:
    """Lower the chance against the next side by what the offer that a bank leaves is worth."""
    last_turn = 1 - table.chase.rolling(mine - theirs - banked)
    if game.last_turns is not None:
        return np.asarray(np.minimum(fresh, last_turn))

    # Earlier in the game, the taker is assumed to farkle at once or else make its mean bank.
    plan, size = best_turn(game.rules), len(table.wins)
    scores = 1 - np.array(plan.farkle_chances)
    known = np.minimum(banked, len(plan.rolling) - 1)
    taken = np.rint(plan.rolling[known] / scores / STEP).astype(int) + (banked - known)[:, None]
    after = table.after_turn(theirs + taken, mine[:, None])
    offered = 1 - scores * after - (1 - scores) * table.after_turn(theirs, mine)[:, None]
    at_target = last_turn if game.rules.final_round else fresh
    return np.asarray(np.minimum(fresh, np.where(mine[:, None] < size, offered, at_target)))


def _odds_against(table: WinTable, scores: Ints) -> Floats:
    """Sum each side's head-to-head odds of losing, for scores in the order of play."""
    first = table.wins[scores[:, None], scores].astype(np.float64)
    duels = np.triu(first, 1) + np.tril(1 - first.T, -1)
    odds = _odds(duels)
    np.fill_diagonal(odds, 0)
    return np.asarray(odds.sum(axis=1))


def _odds(chance: Floats) -> Floats:
    chance = np.clip(chance, _NEVER_SURE, 1 - _NEVER_SURE)
    return (1 - chance) / chance


def _scores(game: Game, sides: list[int]) -> Ints:
    return np.array([_as_opened(game, side, game.sides[side].score) for side in sides])


def _as_opened(game: Game, side: int, score: int) -> int:
    """Return a score in steps. The table's 0 has not opened, so one step stands in if it has."""
    rules = game.rules
    lapsed = game.sides[side].opened and rules.opening_minimum > rules.bank_minimum
    return max(score // STEP, int(lapsed))
