"""A turn in progress: the dice, what is being kept, and the buttons that decide.

Tables and the daily challenge both show it.
"""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.models.subject import Subject
from bot.ui.custom_id import CustomId
from bot.ui.formatter import Formatter
from bot.ui.layout import Accent, Item, banner, button, divider, row, rows, small, text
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
    fmt: Formatter
    game: Game
    pick: Pick
    subject: Subject
    prefix: str = ""
    """Put in front of each button's action."""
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

    def parts(self, *opening: str | None, extra: Item | None = None) -> list[Item | None]:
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
            text(small(self.fmt.say("turn-shortcuts"))) if shortcuts else None,
            row(*shortcuts),
        ]

    def _to(self, action: str, detail: Faces | str = "") -> CustomId:
        detail = "".join(map(str, detail))
        return CustomId.on(self.subject, self.prefix + action, detail)

    def _refusal(self, action: Action) -> Refusal | None:
        return refusal(self.game, Move(action, self.game.seat, self.keep))

    def _risk(self, dice: int) -> str | None:
        say = self.fmt.say
        return small(
            say("turn-risk", count=dice, risk=say.percent(farkle_chance(dice, self.game.rules)))
        )

    def _total(self) -> int:
        return self.game.turn.points + keep_points(self.game, self.keep)

    def _state(self) -> list[str | None]:
        fmt, say, turn, keep = self.fmt, self.fmt.say, self.game.turn, self.keep
        aside = " + ".join(map(fmt.dice, _since_hot_dice(self.game)))
        lines: list[str | None] = []
        if turn.points:
            key = "turn-so-far-aside" if aside else "turn-so-far"
            lines.append(say(key, points=turn.points, dice=aside))
        if self.hot_dice:
            lines.append(banner(say("turn-hot-dice")))
        if not keep:
            return [*lines, say("turn-keep-nothing")]
        keeping = say("turn-keeping", dice=fmt.dice(keep), points=keep_points(self.game, keep))
        if self.watching:
            return [*lines, keeping]
        advice = say("turn-hot-dice-next", count=self.game.rules.dice) if self.hot_dice else None
        return [*lines, f"{keeping} {advice or say('turn-put-back')}"]

    def _dice(self) -> list[Item]:
        roll = self.game.turn.roll
        scoring = {face for keep in legal_keeps(roll, self.game.rules) for face in keep.faces}
        return [
            button(
                f"{face} ✓" if place in self.pick else str(face),
                self._to("keep", f"{place}{'b' if place in self.pick else 'k'}"),
                ButtonStyle.primary if place in self.pick else ButtonStyle.secondary,
                emoji=self.fmt.die_emoji(face),
                enabled=face in scoring and not self.watching,
            )
            for place, face in enumerate(roll)
        ]

    def _first_buttons(self) -> list[Item]:
        say, offer = self.fmt.say, self.game.turn.offer
        label = say("button-roll-fresh" if offer else "button-roll", count=self.game.rules.dice)
        buttons = [button(label, self._to("roll"), ButtonStyle.primary, emoji="🎲")]
        if offer:
            label = say("button-piggyback", count=offer.dice)
            buttons.append(button(label, self._to("piggyback"), ButtonStyle.primary, emoji="🐷"))
        return buttons

    def _roll_button(self) -> Item:
        say, count = self.fmt.say, self.game.dice_after(self.keep)
        allowed = self._refusal(Action.ROLL) is None
        return button(
            say("button-roll", count=count) if allowed else say("button-roll-idle"),
            self._to("roll", self.keep),
            ButtonStyle.primary,
            emoji="🔥" if self.hot_dice else "🎲",
            enabled=allowed,
        )

    def _bank_button(self) -> Item:
        say = self.fmt.say
        return button(
            say("button-bank", points=self._total()) if self.keep else say("button-bank-idle"),
            self._to("bank", self.keep),
            ButtonStyle.success,
            emoji="💰",
            enabled=self._refusal(Action.BANK) is None,
        )

    def _why_no_bank(self) -> str | None:
        say, refused = self.fmt.say, self._refusal(Action.BANK)
        if refused in (Refusal.BELOW_OPENING, Refusal.BELOW_MINIMUM):
            least = self.game.bank_minimum
            return say(f"turn-{refused}", more=least - self._total(), least=least)
        if refused == Refusal.MUST_ROLL:
            return say("refused-must-roll")
        if self.game.last_turns is not None and self.keep:
            short = self.game.to_lead - self._total()
            return say("turn-short-of-lead", more=short) if short > 0 else say("turn-would-lead")
        return None

    def _shortcuts(self) -> list[Item]:
        keep = self.keep
        others = [
            k.faces for k in top_keeps(self.game.turn.roll, self.game.rules) if k.faces != keep
        ]
        return [
            button(
                self.fmt.say(
                    "button-shortcut",
                    faces="+".join(map(str, faces)),
                    kept=len(faces),
                    count=self.game.dice_after(faces),
                ),
                self._to("quick", faces),
                emoji=self.fmt.die_emoji(faces[0]) if len(set(faces)) == 1 else None,
            )
            for faces in others[:MAX_SHORTCUTS]
        ]


def farkle_on_show(game: Game, turns: tuple[TurnEnded, ...]) -> TurnEnded | None:
    """Return the last farkle, for as long as no dice have been rolled since."""
    last = next((turn for turn in reversed(turns) if turn.roll), None)
    fresh = last and last.ending == Ending.FARKLED and not last.timed_out and not game.turn.roll
    return last if fresh else None


def farkle_lines(fmt: Formatter, name: str, farkle: TurnEnded) -> list[str | None]:
    say = fmt.say
    return [
        banner(f"{say('farkle-title')} {fmt.dice(farkle.roll)}"),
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
