"""How a drug is to be taken, in words."""

import re
from decimal import Decimal

from msgspec import field

from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    Concept,
    Element,
    Period,
    Quantity,
    Range,
    Ratio,
    number,
    tidy,
    without_its_tag,
)


class Repeat(Element, frozen=True):
    """`count` is left unread: producers write 1 there for "once a day" too, which would read as a single dose."""

    bounds_period: Period = NO_PERIOD
    bounds_duration: Quantity | None = None
    frequency: int | None = None
    frequency_max: int | None = None
    period: Decimal | None = None
    period_max: Decimal | None = None
    period_unit: str = ""
    day_of_week: tuple[str, ...] = ()
    time_of_day: tuple[str, ...] = ()
    when: tuple[str, ...] = ()


class Timing(Element, frozen=True):
    repeat: Repeat = field(default_factory=Repeat)
    code: Concept = NO_CONCEPT


class DoseAndRate(Element, frozen=True):
    dose_quantity: Quantity | None = None
    dose_range: Range | None = None
    rate_quantity: Quantity | None = None
    rate_ratio: Ratio | None = None

    def __str__(self) -> str:
        dose, rate = str(self.dose_quantity or self.dose_range or ""), str(self.rate_quantity or self.rate_ratio or "")
        bare = re.fullmatch(r"[\d.–]+", dose)
        return " ".join(filter(None, (f"dose {dose}" if bare else dose, rate and f"at {rate}")))


_PERIODS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "wk": "week", "mo": "month", "a": "year"}
_TIMES = {"1": "once", "2": "twice"}
_EVENTS = {
    "MORN": "in the morning",
    "NOON": "at noon",
    "AFT": "in the afternoon",
    "EVE": "in the evening",
    "NIGHT": "at night",
    "HS": "at bedtime",
    "WAKE": "on waking",
    "C": "with meals",
    "CM": "with breakfast",
    "CD": "with lunch",
    "CV": "with dinner",
    "AC": "before meals",
    "ACM": "before breakfast",
    "ACD": "before lunch",
    "ACV": "before dinner",
    "PC": "after meals",
    "PCM": "after breakfast",
    "PCD": "after lunch",
    "PCV": "after dinner",
}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?|[^\W\d]+", text.lower())) - {"a", "the"}


class Dosage(Element, frozen=True):
    text: str = ""
    patient_instruction: str = ""
    additional_instruction: tuple[Concept, ...] = ()
    timing: Timing = field(default_factory=Timing)
    as_needed_boolean: bool = False
    as_needed_codeable_concept: Concept | None = None
    route: Concept = NO_CONCEPT
    dose_and_rate: tuple[DoseAndRate, ...] = ()
    max_dose_per_period: Ratio | None = None

    def __str__(self) -> str:
        """The prescriber's own words; else only what the structure states, with no frequency assumed."""
        as_needed = "as needed" if self.as_needed_boolean or self.as_needed_codeable_concept else ""
        if self.as_needed_codeable_concept and self.as_needed_codeable_concept.names:
            as_needed += f" for {self.as_needed_codeable_concept.name}"
        advice = (*(name for one in self.additional_instruction for name in one.names[:1]), self.patient_instruction)
        if text := without_its_tag(self.text):
            text = f"{text}, {as_needed}" if as_needed and not re.search("(?i)needed|prn", text) else text
            for more in map(tidy, advice):
                text = text if _words(more) <= _words(text) else f"{text.rstrip('.')}, {more}"
            return text
        repeat = self.timing.repeat
        parts = (
            next(filter(None, map(str, self.dose_and_rate)), ""),
            *self.route.names[:1],
            self._frequency(),
            *repeat.day_of_week,
            *repeat.time_of_day,
            *(_EVENTS.get(event, event) for event in repeat.when),
            as_needed,
            (length := str(repeat.bounds_duration or "")) and f"for {length}",
            (most := str(self.max_dose_per_period or "")) and f"at most {most}",
            *advice,
        )
        return tidy(", ".join(filter(None, parts)))

    def _frequency(self) -> str:
        repeat = self.timing.repeat
        if not repeat.period or not repeat.period_unit:
            return self.timing.code.label
        unit = _PERIODS.get(repeat.period_unit, repeat.period_unit)
        length = "–".join(number(value.normalize()) for value in (repeat.period, repeat.period_max) if value)
        times = "–".join(str(value) for value in (repeat.frequency, repeat.frequency_max) if value)
        every = f"per {unit}" if length == "1" else f"every {length} {unit}s"
        return f"{_TIMES.get(times, f'{times} times')} {every}" if times else every
