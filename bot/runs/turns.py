"""Changes to a run by its player."""

from bot.errors import Refused
from bot.models.run import Run
from farkle_core import Action, Faces, IllegalMove, Move, picking


def move(run: Run, action: Action, keep: Faces = ()) -> Run:
    try:
        challenge = run.challenge.play(Move(action, 0, keep), run.dice)
    except IllegalMove as illegal:
        raise Refused(f"refused-{illegal.refusal}") from illegal
    pick = picking.top_pick(challenge.game.turn.roll, challenge.game.rules)
    return run.but(challenge=challenge, pick=pick, revision=len(challenge.log))


def tap(run: Run, place: int, *, keep: bool) -> Run:
    game = run.challenge.game
    return run.but(pick=picking.tap(game.turn.roll, run.pick, place, keep=keep, rules=game.rules))
