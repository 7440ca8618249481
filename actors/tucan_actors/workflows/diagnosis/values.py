"""Vital signs and results, as a clinician says them or a chart has them, held against the table's limits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.numbers import apart, figure, text_at
from tucan_actors.language.terms.measurements import tests
from tucan_actors.language.words import Phrases, Word, split
from tucan_actors.tools.clinical.series import BLOOD_PRESSURE
from tucan_actors.workflows.diagnosis.table import TABLE, Scale
from tucan_actors.workflows.diagnosis.words import WORDS
from tucan_contracts.rows import Reading

_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,2}\b)")
_NAMES: Phrases[object] = Phrases()
_UNITS: dict[str, Phrases[object]] = {}
for _name, _limits in TABLE.values.items():
    phrases_of(",".join((*tests()[_name].words, _limits.words)), _name, _NAMES)
    for _index, _scale in enumerate(_limits.scales):
        phrases_of(_scale.units, _index, _UNITS.setdefault(_name, Phrases()))
phrases_of(",".join(tests()["Systolic blood pressure"].words), BLOOD_PRESSURE, _NAMES)


@dataclass(frozen=True)
class Value:
    test: str
    signs: frozenset[str] | None
    """None if the value is implausible, or its unit is unknown or would decide."""


def said_in(text: str) -> Iterator[Value]:
    text = _DECIMAL_COMMA.sub(".", text)
    words, index = apart(split(text)), 0
    while index < len(words):
        end, names = _NAMES.longest(words, index)
        other = lexicon.phrases().longest(words, index)[0]  # "Urine glucose" and "hemoglobin A1c" are other tests.
        if names and end >= other:
            yield from _after(text, words, end, str(names[0]))
        index = max(end, other, index + 1)


def _after(text: str, words: Sequence[Word], at: int, test: str) -> Iterator[Value]:
    while not (found := figure(words, at)):
        if (end := WORDS["before-a-value"].longest(words, at)[0]) == at:
            return
        at = end
    end, numbers = found[0], [float(found[1])]
    if WORDS["durations"].longest(words, end)[1]:
        return
    over = text_at(words, end) in ("over", "zu")
    slash = end < len(words) and "/" in text[words[end - 1].end : words[end].start]
    # In German, "RR" is the blood pressure.
    if (over or slash) and test in (BLOOD_PRESSURE, "Respiratory rate") and (second := figure(words, end + over)):
        test, end, numbers = BLOOD_PRESSURE, second[0], [*numbers, float(second[1])]
    end += text_at(words, end) in ("degrees", "grad")
    scales = _scales(test, words, end)
    if not scales and WORDS["doses"].longest(words, end)[1]:
        return
    yield Value(test, _signs(test, numbers, scales))
    # "BP fell from 130/80 to 85/50"
    if text_at(words, after := _UNITS[test].longest(words, end)[0]) in ("to", "auf", "then", "now"):
        yield from _after(text, words, after + 1, test)


def of_reading(test: str, reading: Reading) -> Value:
    try:
        numbers = [float(part) for part in reading.value.split("/")]
    except ValueError:
        return Value(test, None)
    scales = _scales(test, split(reading.unit), 0)
    if reading.gap or (reading.unit and not scales):
        return Value(test, None)
    # "<3" is below a limit of 3.
    nudge = {"<": -1e-6, ">": 1e-6}.get(reading.comparator, 0)
    return Value(test, _signs(test, [number + nudge for number in numbers], scales))


def _scales(test: str, words: Sequence[Word], start: int) -> list[Scale]:
    found = _UNITS[test].longest(words, start)[1]
    return [scale for index, scale in enumerate(TABLE.values[test].scales) if index in found]


def _signs(test: str, numbers: Sequence[float], said: Sequence[Scale]) -> frozenset[str] | None:
    limits, first = TABLE.values[test], numbers[0]
    scales = said or [scale for scale in limits.scales if not scale.only_if_said]
    verdicts = {scale.signs(first) for scale in scales if scale.within[0] <= first <= scale.within[1]}
    if len(verdicts) != 1:
        return None
    return verdicts.pop() | {sign for sign, limit in limits.diastolic.items() if numbers[1:] and numbers[1] >= limit}
