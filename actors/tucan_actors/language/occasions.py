"""Times that only the chart can date: "two visits ago", "during her last admission", "at age 2"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from tucan_actors.fhir.dates import first_day
from tucan_actors.language.lexicon import Sort, phrases, tables_of
from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.periods import MONTHS, UNITS, DatedBy, Found, Period, length_of
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Word
from tucan_contracts.rows import Encounter

OLDEST = 120
# "An A1c at 6 months" is an age only for a child, and a child's checks are counted in months up to three years.
ADULT_AT, COUNTED_IN_MONTHS = 18, 36

_DAY = timedelta(days=1)
_EARLY = {"years": timedelta(), "months": timedelta(days=14), "weeks": timedelta(days=3), "days": timedelta()}
_STAGES = {"as-a-baby": (0, 2), "as-a-child": (0, ADULT_AT), "as-a-teen": (13, 20), "as-an-adult": (ADULT_AT, OLDEST)}
_DECADE = re.compile(r"(19|20)?([0-9]0)s")
_WORDS = tables_of(__package__, "occasions.yaml")


def after(table: str, words: Sequence[Word], start: int) -> int | None:
    """The end of the table's phrase that begins there, if any."""
    end, found = _WORDS[table].longest(words, start)
    return end if found else None


@dataclass(frozen=True)
class Occasions:
    """A parser for the lexicon. What the chart cannot date is left unread, and so the request is passed on."""

    today: date
    born: str
    encounters: Sequence[Encounter]
    """Newest first."""
    complete: bool

    def __call__(self, words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
        since = words[start].text == "since"
        begins = start + 1 if since else after("during", words, start) or start
        found = (
            self._visit(words, begins, led=begins > start)
            or (begins > start and self._stay(words, begins))
            or self._end_of_stay(words, start)
            or self._age(words, start)
            or self._stage_of_life(words, start)
            or self._decade(words, begins, led=begins > start)
        )
        if not found:
            return start, ()
        return found[0], [replace(found[1], last=None) if since else found[1]]

    @property
    def of_a_child(self) -> bool:
        """Unless the patient is known to be an adult."""
        return not self.born or first_day(self.born) + relativedelta(years=ADULT_AT) > self.today

    def _dated(self, setting: str = "") -> list[Encounter]:
        rows = (one for one in self.encounters if len(one.when) >= 10 and setting in ("", one.setting))
        return [one for one in rows if first_day(one.when) <= self.today]

    def _visit(self, words: Sequence[Word], start: int, led: bool) -> Found | None:
        def days_of(end: int, earliest: int, latest: int) -> Found | None:
            days = list(dict.fromkeys(first_day(one.when) for one in self._dated() if not one.current))
            return (end, Period(days[earliest - 1], days[latest - 1])) if days and earliest <= len(days) else None

        if (led or text_at(words, start) in ("last", "when")) and (end := after("last-visit", words, start)):
            return days_of(end, 1, 1)
        if end := after("visit-before", words, start):
            return days_of(end, 2, 2)
        if led and self.complete and (end := after("first-visit", words, start)):
            return days_of(end, 0, 0)
        if led and (found := self._of_a_month(words, start)):
            return found
        counted = after("latest", words, start) if start else None
        if counted and led and (found := self._of_a_sort(words, counted)):
            return found
        if (number := cardinal(words, counted or start)) and number[1] and (end := after("visits", words, number[0])):
            if counted:
                return days_of(end, number[1], 1)
            if text_at(words, end) in ("ago", "back"):
                return days_of(end + 1, number[1], number[1])
        return None

    def _of_a_month(self, words: Sequence[Word], start: int) -> Found | None:
        """ "The June visit" is the latest in a June, unless that month had another."""
        named = after("owner", words, start)
        if not (named and (month := MONTHS.get(text_at(words, named))) and (end := after("visits", words, named + 1))):
            return None
        days = sorted({first_day(one.when) for one in self._dated() if first_day(one.when).month == month})
        days = [day for day in days if day.year == days[-1].year]
        return (end, Period(days[0], days[0])) if len(days) == 1 else None

    def _of_a_sort(self, words: Sequence[Word], start: int) -> Found | None:
        end, meanings = phrases().longest(words, start)
        sorts = [one for one in meanings if isinstance(one, Sort) and one.topic == "encounters"]
        for visit in (one for one in self._dated() for sort in sorts if sort.takes_in(one)):
            return end, Period(first_day(visit.when), first_day(visit.until or visit.when))
        return None

    def _stay(self, words: Sequence[Word], start: int) -> Found | None:
        if words[start - 1].text in ("on", "at") and text_at(words, start) == "admission":
            return None
        if after("owner", words, start) and (month := MONTHS.get(text_at(words, start + 1))):
            stays = (one for one in self._dated("inpatient") if first_day(one.when).month == month)
            if (end := after("admission", words, start + 2)) and (stay := next(stays, None)) and len(stay.until) >= 10:
                return end, Period(first_day(stay.when), first_day(stay.until))
        for table, setting in (("admission", "inpatient"), ("emergency", "emergency")):
            if (end := after(table, words, start)) and (days := self._latest(setting)):
                return end, days
        return None

    def _end_of_stay(self, words: Sequence[Word], start: int) -> Found | None:
        after_a_noun = start and not after("no-noun", words, start - 1)
        end = after("while-admitted", words, start) or (after("in-hospital", words, start) if after_a_noun else None)
        if end and (days := self._latest("inpatient")):
            return end, days
        if (end := after("on-admission", words, start)) and (stays := self._dated("inpatient")):
            return end, Period(day := first_day(stays[0].when), day)
        if (end := after("at-discharge", words, start)) and (days := self._latest("inpatient")) and days.last:
            return end, Period(days.last, days.last)
        if (end := after("since-discharge", words, start)) and (days := self._latest("inpatient")) and days.last:
            # A prescription of that day is for the time after the stay, and all else is of the stay.
            of_drugs = any(
                isinstance(one, Drug) or one in ("medications", "changes") for one in phrases().within(words)
            )
            first = days.last + _DAY * (words[start].text == "after" and not of_drugs)
            return end, Period(first, None, DatedBy("end", self._dated("inpatient")[0], days.last))
        if (end := after("in-emergency", words, start)) and (days := self._latest("emergency")):
            return (end, days) if any(isinstance(one, Measurement) for one in phrases().within(words)) else None
        return None

    def _latest(self, setting: str) -> Period | None:
        for stay in self._dated(setting)[:1]:
            if len(stay.until) >= 10 or stay.current:
                return Period(first_day(stay.when), first_day(stay.until) if stay.until else None)
            if setting == "emergency":
                return Period(first_day(stay.when), first_day(stay.when) + _DAY)
        return None

    def _age(self, words: Sequence[Word], start: int) -> Found | None:
        if len(self.born) < 10:
            return None
        born = first_day(self.born)
        if end := after("at-birth", words, start):
            return end, Period(born, born)
        aged = after("aged", words, start)
        if not (aged or words[start].text == "at") or not (number := cardinal(words, aged or start + 1)):
            return None
        end, count = number
        unit = UNITS.get(text_at(words, end), "")
        said_old = after("age-ends", words, end + bool(unit))
        a_child = self.of_a_child and count <= COUNTED_IN_MONTHS
        if count > OLDEST or not (aged or said_old or (unit == "months" and a_child)):
            return None
        first, last = (born + length_of(n, unit or "years") for n in (count, count + 1))
        if first > self.today:
            return None
        return said_old or end + bool(unit), Period(max(born, first - _EARLY[unit or "years"]), last - _DAY)

    def _stage_of_life(self, words: Sequence[Word], start: int) -> Found | None:
        for table, ages in _STAGES.items():
            if end := after(table, words, start):
                return self._between_ages(end, *ages)
        return None

    def _between_ages(self, end: int, youngest: int, until: int) -> Found | None:
        if len(self.born) < 10:
            return None
        first, last = (first_day(self.born) + relativedelta(years=age) for age in (youngest, until))
        return (end, Period(first, min(last - _DAY, self.today))) if first <= self.today else None

    def _decade(self, words: Sequence[Word], start: int, led: bool) -> Found | None:
        """Reads "the 1990s" and "her 40s", and "the 90s" where it cannot be a pulse."""
        if not led or not (found := _DECADE.fullmatch(text_at(words, start + 1))):
            return None
        century, tens, end = found[1], int(found[2]), start + 2
        if words[start].text in ("her", "his", "their", "my") and not century:
            return self._between_ages(end, tens, tens + 10)
        if words[start].text != "the" or not (century or _is_about_entries(words)):
            return None
        year = int(century) * 100 + tens if century else self.today.year - (self.today.year - tens) % 100
        return (end, Period(date(year, 1, 1), date(year + 9, 12, 31))) if year <= self.today.year else None


def _is_about_entries(words: Sequence[Word]) -> bool:
    named = list(phrases().within(words))
    of_entries = any(isinstance(one, Thing) or one in ("procedures", "immunizations", "admissions") for one in named)
    return of_entries and not any(isinstance(one, Measurement) for one in named)
