"""Days, time zones, and the numbers and zones that people type."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.clock import DAY, HOUR
from bot.league import zones
from bot.models.calendar import ONE_DAY, Calendar
from bot.models.server import SeasonLength

# Both ends of the date line, and two whose clocks change at midnight.
ZONES = ("UTC", "Pacific/Kiritimati", "Etc/GMT+12", "America/Santiago", "America/Havana")
MARCH = datetime(2026, 3, 1, tzinfo=UTC).timestamp()


@given(
    st.integers(0, 365),
    st.lists(st.tuples(st.integers(1, 30), st.none() | st.sampled_from(ZONES)), max_size=20),
)
def test_no_change_of_zone_or_clock_repeats_a_day_or_ends_one_early(start, steps):
    calendar, now = Calendar(), MARCH + start * DAY
    for hours, zone in steps:
        today = calendar.day(now)
        if zone:
            calendar = calendar.moved_to(zone, now)
            assert calendar.day(now - 1e-3 * (calendar.held_until == now)) == today
        tomorrow = calendar.start(today + ONE_DAY)
        assert calendar.day(tomorrow - 1) == today < calendar.day(tomorrow)
        now += hours * HOUR
        assert calendar.day(now) >= today


def test_undoing_a_change_of_zone_leaves_the_day_as_it_was():
    noon, second = MARCH + 12 * HOUR, date(2026, 3, 2)
    west = Calendar().moved_to("America/Los_Angeles", noon)
    assert (west.start(second), west.short_days()) == (MARCH + 32 * HOUR, [])
    back = west.moved_to("UTC", noon + 1)
    assert (back.start(second), back.short_days()) == (MARCH + DAY, [])


def test_crossing_the_date_line_excuses_the_day_that_it_leaves_out():
    moved = Calendar("Etc/GMT+12").moved_to("Pacific/Kiritimati", MARCH + 20 * HOUR)
    assert moved.day(moved.held_until) == date(2026, 3, 3)
    assert moved.short_days() == [date(2026, 3, 2), date(2026, 3, 3)]


def test_clocks_going_forward_and_back_make_a_short_day_and_a_long_one():
    oslo = Calendar("Europe/Oslo")
    for day, hours in ((date(2026, 3, 29), 23), (date(2026, 10, 25), 25)):
        assert oslo.start(day + ONE_DAY) - oslo.start(day) == hours * HOUR


def test_seasons_end_with_the_month_or_the_quarter():
    assert SeasonLength.MONTH.next_start(date(2026, 12, 31)) == date(2027, 1, 1)
    assert SeasonLength.QUARTER.next_start(date(2026, 4, 1)) == date(2026, 7, 1)
    assert SeasonLength.QUARTER.next_start(date(2026, 3, 31)) == date(2026, 4, 1)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        (" europe/oslo ", "Europe/Oslo"),
        ("New York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("GMT +2", "Etc/GMT-2"),
        ("utc−05:00", "Etc/GMT+5"),
        ("UTC", "UTC"),
        *((unclear, None) for unclear in ("", "EST", "UTC+5:30", "+15", "../passwd", "York")),
    ],
)
def test_zones_as_people_type_them(typed, zone):
    assert zones.find(typed) == zone


def test_every_suggested_zone_reads_back():
    assert zones.matching("osl")[0] == "Europe/Oslo"
    assert zones.matching("utc+2") == ["UTC+2"]
    for label in zones.matching(""):
        assert zones.shown(zones.find(label)) == label
