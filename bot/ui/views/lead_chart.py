"""How the lead changed among runs on the same dice."""

from collections.abc import Sequence
from itertools import accumulate
from statistics import fmean

from bot.ui.formatter import Formatter
from bot.ui.views import charts


def lead_chart(
    fmt: Formatter, racers: Sequence[tuple[str, Sequence[float]]], teams: Sequence[int] = ()
) -> tuple[bytes, str]:
    """Return a PNG and its alt text, from each racer's plain name and what each turn banked.

    Totals on the same dice run close together, so it shows the distance from the field's mean. Of
    a large field it draws the podium, then whoever led for longest. If the racers are `teams`,
    each has its team's colour. Call it off the event loop.
    """
    length = max(len(turns) for _, turns in racers)
    totals = [
        list(accumulate([*turns, *[0] * (length - len(turns))], initial=0.0)) for _, turns in racers
    ]
    means = [fmean(after) for after in zip(*totals, strict=True)]
    leads = [max(after) for after in zip(*totals, strict=True)]
    ranked = sorted(range(len(racers)), key=lambda racer: -totals[racer][-1])
    led = [sum(a == b for a, b in zip(total, leads, strict=True)) for total in totals]
    shown = [*ranked[:3], *sorted(ranked[3:], key=lambda racer: -led[racer])]
    lines = [
        charts.Line(
            [total - mean for total, mean in zip(totals[racer], means, strict=True)],
            charts.COLOURS[teams[racer]] if teams else colour,
            charts.label(racers[racer][0], ranked.index(racer) + 1),
        )
        for racer, colour in zip(shown, charts.COLOURS, strict=False)
    ]
    heights = [height for line in lines for height in line.values]
    png = charts.line_chart(
        lines[::-1],
        charts.round_ticks(min(heights), max(heights)),
        lambda tick: fmt.say.number(round(tick), signed=bool(tick)),
        fmt.say("chart-lead"),
        height=charts.LOW,
    )
    return png, fmt.say("lead-alt", names=fmt.say.all_of([line.label for line in lines]))
