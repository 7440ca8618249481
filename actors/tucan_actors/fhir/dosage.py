"""How a drug is to be taken, in words."""

import re
from decimal import Decimal

from msgspec import field

from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, Concept, Element, Period, Quantity, Range, number, tidy


class Repeat(Element, frozen=True):
    bounds_period: Period = NO_PERIOD
    frequency: int | None = None
    frequency_max: int | None = None
    period: Decimal | None = None
    period_max: Decimal | None = None
    period_unit: str = ""
    day_of_week: tuple[str, ...] = ()
    time_of_day: tuple[str, ...] = ()
    when: tuple[str, ...] = ()


class Timing(Element, frozen=True):
    event: tuple[str, ...] = ()
    repeat: Repeat = field(default_factory=Repeat)
    code: Concept = NO_CONCEPT


class DoseAndRate(Element, frozen=True):
    dose_quantity: Quantity | None = None
    dose_range: Range | None = None


_PERIODS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "wk": "week", "mo": "month", "a": "year"}
_TIMES = {"1": "once", "2": "twice"}


class Dosage(Element, frozen=True):
    text: str = ""
    timing: Timing = field(default_factory=Timing)
    as_needed_boolean: bool = False
    as_needed_codeable_concept: Concept | None = None
    route: Concept = NO_CONCEPT
    dose_and_rate: tuple[DoseAndRate, ...] = ()

    def __str__(self) -> str:
        """The prescriber's own words; else only what the structure states, with no frequency assumed."""
        as_needed = "as needed" if self.as_needed_boolean or self.as_needed_codeable_concept else ""
        if text := tidy(self.text):
            return f"{text}, {as_needed}" if as_needed and not re.search("(?i)needed|prn", text) else text
        amount = next((str(d.dose_quantity or d.dose_range or "") for d in self.dose_and_rate), "")
        amount = f"dose {amount}" if amount.replace(".", "").isdigit() else amount
        repeat = self.timing.repeat
        days_and_times = (*repeat.day_of_week, *repeat.time_of_day, *repeat.when)
        parts = (amount, *self.route.names[:1], self._frequency(), *days_and_times, as_needed)
        return tidy(", ".join(filter(None, parts)))

    def _frequency(self) -> str:
        repeat = self.timing.repeat
        if repeat.period is None or not repeat.period_unit:
            return self.timing.code.label
        unit = _PERIODS.get(repeat.period_unit, repeat.period_unit)
        length = "–".join(number(value.normalize()) for value in (repeat.period, repeat.period_max) if value)
        times = "–".join(str(value) for value in (repeat.frequency, repeat.frequency_max) if value)
        every = f"per {unit}" if length == "1" else f"every {length} {unit}s"
        return f"{_TIMES.get(times, f'{times} times')} {every}" if times else every
