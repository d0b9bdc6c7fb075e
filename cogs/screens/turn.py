"""A turn in progress: the dice, what is being kept, and the buttons that decide.

Tables and the daily challenge both show it.
"""

from dataclasses import dataclass

from bot.storage.columns import digits
from cogs.address import Address
from cogs.screens.look import Look
from cogs.screens.parts import Accent, Part, Style, banner, button, divider, row, rows, small, text
from farkle_core import (
    Action,
    Ending,
    Faces,
    Game,
    Move,
    Refusal,
    TurnEnded,
    farkle_chance,
    keep_points,
    legal_keeps,
    refusal,
)
from farkle_core.picking import Pick, picked_faces
from farkle_core.scoring import top_keeps

DICE_A_ROW = 3
MAX_SHORTCUTS = 5


@dataclass(frozen=True, slots=True)
class TurnView:
    look: Look
    game: Game
    pick: Pick
    here: Address
    """Its action is put in front of each button's own."""
    watching: bool = False
    """Whether the turn is a computer's, with nothing to press."""

    @property
    def keep(self) -> Faces:
        return picked_faces(self.game.turn.roll, self.pick)

    @property
    def hot_dice(self) -> bool:
        return 0 < len(self.pick) == len(self.game.turn.roll)

    def accent(self, farkle: TurnEnded | None) -> Accent:
        if farkle:
            return Accent.FARKLE
        if self.hot_dice:
            return Accent.HOT
        return Accent.PLAY if self.game.last_turns is None else Accent.FINAL

    def parts(self, *opening: str | None, extra: Part | None = None) -> list[Part | None]:
        """Lay out the turn under its `opening` lines, with an `extra` button beside the others."""
        if not self.game.turn.roll:
            buttons = () if self.watching else (*self._first_buttons(), extra)
            offer = self.game.turn.offer
            return [text(*opening, self._risk(offer.dice) if offer else None), row(*buttons)]
        shown = [text(*opening, *self._state()), *rows(self._dice(), DICE_A_ROW)]
        if self.watching:
            return shown
        shortcuts = self._shortcuts()
        return [
            *shown,
            divider(),
            text(
                self._why_no_bank(),
                self._risk(self.game.dice_after(self.keep)) if self.keep else None,
            ),
            row(self._roll_button(), self._bank_button(), extra),
            text(small(self.look.say("turn-shortcuts"))) if shortcuts else None,
            row(*shortcuts),
        ]

    def _to(self, action: str, detail: str = "") -> Address:
        return self.here.to(self.here.action + action, detail)

    def _refusal(self, action: Action) -> Refusal | None:
        return refusal(self.game, Move(action, self.game.seat, self.keep))

    def _risk(self, dice: int) -> str | None:
        say = self.look.say
        return small(
            say("turn-risk", count=dice, risk=say.percent(farkle_chance(dice, self.game.rules)))
        )

    def _total(self) -> int:
        return self.game.turn.points + keep_points(self.game, self.keep)

    def _state(self) -> list[str | None]:
        look, say, turn, keep = self.look, self.look.say, self.game.turn, self.keep
        aside = " + ".join(map(look.dice, _since_hot_dice(self.game)))
        lines: list[str | None] = []
        if turn.points:
            key = "turn-so-far-aside" if aside else "turn-so-far"
            lines.append(say(key, points=turn.points, dice=aside))
        if self.hot_dice:
            lines.append(banner(say("turn-hot-dice")))
        if not keep:
            return [*lines, say("turn-keep-nothing")]
        keeping = say("turn-keeping", dice=look.dice(keep), points=keep_points(self.game, keep))
        if self.watching:
            return [*lines, keeping]
        advice = say("turn-hot-dice-next", count=self.game.rules.dice) if self.hot_dice else None
        return [*lines, f"{keeping} {advice or say('turn-put-back')}"]

    def _dice(self) -> list[Part]:
        roll = self.game.turn.roll
        scoring = {face for keep in legal_keeps(roll, self.game.rules) for face in keep.faces}
        return [
            button(
                f"{face} ✓" if place in self.pick else str(face),
                self._to("keep", f"{place}{'b' if place in self.pick else 'k'}"),
                Style.BLUE if place in self.pick else Style.GREY,
                emoji=self.look.die_emoji(face),
                enabled=face in scoring and not self.watching,
            )
            for place, face in enumerate(roll)
        ]

    def _first_buttons(self) -> list[Part]:
        say, offer = self.look.say, self.game.turn.offer
        label = say("button-roll-fresh" if offer else "button-roll", count=self.game.rules.dice)
        buttons = [button(label, self._to("roll"), Style.BLUE, emoji="🎲")]
        if offer:
            label = say("button-piggyback", count=offer.dice)
            buttons.append(button(label, self._to("piggyback"), Style.BLUE, emoji="🐷"))
        return buttons

    def _roll_button(self) -> Part:
        say, count = self.look.say, self.game.dice_after(self.keep)
        allowed = self._refusal(Action.ROLL) is None
        return button(
            say("button-roll", count=count) if allowed else say("button-roll-idle"),
            self._to("roll", digits(self.keep)),
            Style.BLUE,
            emoji="🔥" if self.hot_dice else "🎲",
            enabled=allowed,
        )

    def _bank_button(self) -> Part:
        say = self.look.say
        return button(
            say("button-bank", points=self._total()) if self.keep else say("button-bank-idle"),
            self._to("bank", digits(self.keep)),
            Style.GREEN,
            emoji="💰",
            enabled=self._refusal(Action.BANK) is None,
        )

    def _why_no_bank(self) -> str | None:
        say, refused = self.look.say, self._refusal(Action.BANK)
        if refused in (Refusal.BELOW_OPENING, Refusal.BELOW_MINIMUM):
            least = self.game.bank_minimum
            return say(f"turn-{refused}", more=least - self._total(), least=least)
        if refused == Refusal.MUST_ROLL:
            return say("refused-must-roll")
        if self.game.last_turns is not None and self.keep:
            short = self.game.to_lead - self._total()
            return say("turn-short-of-lead", more=short) if short > 0 else say("turn-would-lead")
        return None

    def _shortcuts(self) -> list[Part]:
        keep = self.keep
        others = [
            k.faces for k in top_keeps(self.game.turn.roll, self.game.rules) if k.faces != keep
        ]
        return [
            button(
                self.look.say(
                    "button-shortcut",
                    faces="+".join(map(str, faces)),
                    kept=len(faces),
                    count=self.game.dice_after(faces),
                ),
                self._to("quick", digits(faces)),
                emoji=self.look.die_emoji(faces[0]) if len(set(faces)) == 1 else None,
            )
            for faces in others[:MAX_SHORTCUTS]
        ]


def farkle_on_show(game: Game, turns: tuple[TurnEnded, ...]) -> TurnEnded | None:
    """Return the last farkle, for as long as no dice have been rolled since."""
    last = next((turn for turn in reversed(turns) if turn.roll), None)
    fresh = last and last.ending == Ending.FARKLED and not last.timed_out and not game.turn.roll
    return last if fresh else None


def farkle_lines(look: Look, name: str, farkle: TurnEnded) -> list[str | None]:
    say = look.say
    return [
        banner(f"{say('farkle-title')} {look.dice(farkle.roll)}"),
        say("farkle-lost", name=name, points=farkle.points),
        say("farkle-penalty", points=farkle.penalty) if farkle.penalty else None,
    ]


def _since_hot_dice(game: Game) -> list[Faces]:
    """Return the keeps that are still lying on the table."""
    aside: list[Faces] = []
    room = game.rules.dice - len(game.turn.roll)
    for keep in reversed(game.turn.keeps):
        if (room := room - len(keep)) < 0:
            break
        aside.insert(0, keep)
    return aside
