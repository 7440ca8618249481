"""FHIR dates, which may be a year, a month, a day or an instant."""

from datetime import date, datetime, tzinfo
from functools import lru_cache

from dateutil.relativedelta import relativedelta

from tucan_contracts.rows import UNDATED

# What .NET and many databases write where there is no date.
_NO_DATE = ("0001-01-01", "9999-12-31")


@lru_cache(8192)
def moment(text: str, zone: tzinfo) -> tuple[str, float]:
    """The text at its own precision, with an instant moved to `zone`, and its start in Unix seconds.

    Raises ValueError for what is not a FHIR date.
    """
    if not text or text.startswith(_NO_DATE):
        return "", UNDATED
    if len(text) <= 10:
        first = first_day(text)
        return text, datetime(first.year, first.month, first.day, tzinfo=zone).timestamp()
    # A leap second is valid FHIR, and Python has none.
    instant = datetime.fromisoformat(text[:17] + "59" + text[19:] if text[16:19] == ":60" else text)
    try:
        instant = instant.astimezone(zone) if instant.tzinfo else instant.replace(tzinfo=zone)
    except OverflowError:
        return moment(text[:10], zone)
    return instant.isoformat(timespec="seconds"), instant.timestamp()


def first_day(text: str) -> date:
    if len(text) not in (4, 7) and text[7:8] != "-":
        raise ValueError("not a FHIR date")
    return date.fromisoformat((text + "-01-01")[:10])


def last_day(text: str) -> date:
    if len(text) == 4:
        return date(int(text), 12, 31)
    return first_day(text) + relativedelta(day=31) if len(text) == 7 else first_day(text)


def age_in_months(born: str, on: str) -> tuple[int, int]:
    """The least and the greatest age that two possibly partial dates allow."""

    def months(start: date, end: date) -> int:
        return max(0, (end.year - start.year) * 12 + end.month - start.month - (end.day < start.day))

    return months(last_day(born), first_day(on)), months(first_day(born), last_day(on))


def has_passed(end: str, today: str) -> bool:
    return bool(end) and last_day(end).isoformat() < today
