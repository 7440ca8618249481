from datetime import date

import pytest

from tucan_actors.language.numeric_days import past_day
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import When
from tucan_actors.language.words import split

WEDNESDAY = date(2027, 1, 6)


def read(text, zone="America/Chicago"):
    scene = Scene(text, split(text), WEDNESDAY, zone=zone)
    if not (found := When.read(scene, 0)) or found[0] < len(scene.words):
        return None
    when = found[1]
    days = [f"{day:%m-%d}" for day in dict.fromkeys((when.first, when.last)) if day]
    times = [f"{time:%H:%M}" for time in dict.fromkeys((when.earliest, when.latest)) if time is not None]
    return " ".join(days + times + ["about"] * when.about)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("next Tuesday afternoon", "01-12 12:00 18:00"),
        ("Friday", "01-08"),
        ("next Friday", "01-15"),
        ("Wednesday", "01-13"),
        ("Tuesday of next week at 3 in the afternoon", "01-12 15:00"),
        ("in two weeks", "01-20 about"),
        ("in 2w", "01-20 about"),
        ("in 3 months' time", "04-06 about"),
        ("a week from Friday", "01-15"),
        ("the week after next", "01-18 01-24"),
        ("March 3 at 9:30", "03-03 09:30"),
        ("Jan 11-15", "01-11 01-15"),
        ("from tomorrow to next Friday", "01-07 01-15"),
        ("tomorrow between 2 and 4", "01-07 14:00 16:00"),
        ("3/29-3/31", "03-29 03-31"),
        ("1/7 am", "01-07 00:00 12:00"),
        ("Friday 9am-1pm", "01-08 09:00 13:00"),
        ("in 2-3 weeks", "01-20 01-27"),
        ("next wk", "01-11 01-17"),
        ("the end of March", "03-21 03-31"),
        ("in 3/12", None),
        ("Tuesday, January 13", None),
        ("February 30", None),
        ("at 25:00", None),
        ("two weeks ago", None),
        ("in 999999999 years", None),
    ],
)
def test_days_and_times_ahead_are_read_as_people_say_them(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "zone", "expected"),
    [
        ("2/5", "America/New_York", "02-05"),
        ("2/5/27", "Europe/London", "05-02"),
        ("2/5", "America/Toronto", None),
        ("25/2", "UTC", "02-25"),
        ("2/30", "America/New_York", None),
    ],
)
def test_a_date_in_figures_is_read_as_is_the_custom_in_the_zone(text, zone, expected):
    assert read(text, zone) == expected


@pytest.mark.parametrize("text", ["12/8", "12/8/26"])
def test_a_past_date_without_a_year_is_the_latest_such_day(text):
    words = split(text)
    assert past_day(Scene(text, words, WEDNESDAY, zone="US/Eastern"), 0) == (len(words), date(2026, 12, 8))
