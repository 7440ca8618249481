from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tucan_actors.fhir.dates import age_in_months, has_passed, moment
from tucan_contracts.rows import UNDATED

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("text", "kept", "start"),
    [
        ("2020", "2020", "2020-01-01T00:00+01:00"),
        ("2020-07", "2020-07", "2020-07-01T00:00+02:00"),
        ("2020-07-05", "2020-07-05", "2020-07-05T00:00+02:00"),
        ("2020-07-05T23:30:00Z", "2020-07-06T01:30:00+02:00", "2020-07-05T23:30Z"),
        ("2020-07-05T08:00:00.0000000-04:00", "2020-07-05T14:00:00+02:00", "2020-07-05T12:00Z"),
        ("2020-07-05T08:00:00", "2020-07-05T08:00:00+02:00", "2020-07-05T06:00Z"),
        ("2016-12-31T23:59:60Z", "2017-01-01T00:59:59+01:00", "2016-12-31T23:59:59Z"),
    ],
)
def test_a_date_keeps_its_precision_and_an_instant_moves_to_the_clinics_zone(text: str, kept: str, start: str) -> None:
    assert moment(text, BERLIN) == (kept, datetime.fromisoformat(start).timestamp())


@pytest.mark.parametrize("text", ["", "0001-01-01T00:00:00Z", "9999-12-31"])
def test_a_databases_stand_in_for_no_date_is_no_date(text: str) -> None:
    assert moment(text, BERLIN) == ("", UNDATED)


@pytest.mark.parametrize("text", ["20", "2020-3", "20200301", "2020-02-30", "03/01/2020", "2020-W10-1", "a while ago"])
def test_what_is_not_a_fhir_date_is_refused(text: str) -> None:
    with pytest.raises(ValueError):
        moment(text, BERLIN)


def test_a_partial_end_passes_only_after_its_last_day() -> None:
    ends = ["", "2026", "2027", "2027-01", "2027-01-30", "2027-01-31T08:00:00+01:00"]
    assert [end for end in ends if has_passed(end, "2027-01-31")] == ["2026", "2027-01-30"]


@pytest.mark.parametrize(
    ("born", "on", "months"),
    [("2024-02-29", "2025-02-28", (11, 11)), ("2024-02-29", "2025-03-01", (12, 12)), ("2024", "2025-06-15", (5, 17))],
)
def test_an_age_spans_what_its_dates_allow(born: str, on: str, months: tuple[int, int]) -> None:
    assert age_in_months(born, on) == months
