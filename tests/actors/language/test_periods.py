from datetime import date

import pytest

from tucan_actors.language.periods import Period, period_at
from tucan_actors.language.words import split

TODAY = date(2027, 1, 2)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("in 2020", "2020-01-01", "2020-12-31"),
        ("before 2020", None, "2019-12-31"),
        ("after 2020", "2021-01-01", None),
        ("since March", "2026-03-01", None),
        ("last year", "2026-01-01", "2026-12-31"),
        ("in the last year", "2026-01-02", "2027-01-02"),
        ("over the past six months", "2026-07-02", "2027-01-02"),
        ("from March to June 2021", "2021-03-01", "2021-06-30"),
        ("on the 3rd of May 2024", "2024-05-03", "2024-05-03"),
        ("tomorrow", "2027-01-03", "2027-01-03"),
        ("next week", "2027-01-04", "2027-01-10"),
    ],
)
def test_a_period_is_read_with_both_ends_included(text, first, last):
    words = split(text)

    assert period_at(words, 0, TODAY) == (
        len(words),
        Period(*(day and date.fromisoformat(day) for day in (first, last))),
    )


@pytest.mark.parametrize("text", ["on 3/4/2020", "on February 30 2020", "from 2022 to 2020", "may"])
def test_an_ambiguous_or_impossible_date_is_not_read(text):
    assert period_at(split(text), 0, TODAY) is None


def test_a_date_that_is_too_coarse_is_neither_inside_nor_outside():
    march = Period(date(2020, 3, 1), date(2020, 3, 31))

    assert [march.holds(when) for when in ("2020-03-05", "2020-04", "2020", "")] == [True, False, None, None]


def test_the_coming_february_has_its_own_last_day():
    february = Period(date(2027, 2, 1), date(2027, 2, 28))

    assert february.upcoming(date(2027, 6, 1)) == Period(date(2028, 2, 1), date(2028, 2, 29))
