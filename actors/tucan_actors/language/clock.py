"""Times of day, as people say them: "at 9:30", "9am-1pm", "after lunch"."""

import re
from collections.abc import Sequence
from datetime import time

from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.periods import MONTHS, UNITS
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Phrases, Word

Hours = tuple[int, time, time]

_PARTS_OF_DAY = {"morning": (time(0), time(12)), "afternoon": (time(12), time(18)), "evening": (time(17), time.max)}
_HALVES = {"am": "morning", "pm": "afternoon"}
_SPOKEN: Phrases[tuple[time, time]] = Phrases()
for _said, _since, _to in (
    ("first thing, first thing in the morning, early morning, early in the morning, early in the day", 0, 10),
    ("mid morning, midmorning, late morning, late in the morning", 10, 12),
    ("before lunch", 0, 12),
    ("at lunchtime, around lunchtime, lunchtime", 12, 14),
    ("early afternoon, early in the afternoon", 12, 15),
    ("after lunch", 13, 18),
    ("mid afternoon, midafternoon", 14, 16),
    ("late afternoon, late in the afternoon, late in the day, end of the day, end of day, after school", 15, 18),
):
    for _phrase in _said.split(","):
        _SPOKEN.add(_phrase, (time(_since), time(_to)))
_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.]?([0-5][0-9]))?(am?|pm?)?")
_PAST = {"half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15}
_LINKS = ("to", "until", "till", "til")


def hours_at(scene: Scene, start: int, after_a_day: bool = False) -> Hours | None:
    words = scene.words
    half = _HALVES.get(text_at(words, start))
    if half and (after_a_day or half == "afternoon") and text_at(words, start + 1) != "i":
        return start + 1, *_PARTS_OF_DAY[half]
    said = text_at(words, start)
    if after_a_day and len(said) == 4 and said.isdigit() and (military := clock_at(words, start, sure=True)):
        return military[0], military[1], military[1]
    return _dashed_hours(scene, start, after_a_day) or _hours(words, start)


def _dashed_hours(scene: Scene, start: int, after_a_day: bool) -> Hours | None:
    """ "1-3pm" and "from 9:30-11". Without "from" one end must be marked as a time, unlike "2-3 weeks"."""
    words, led = scene.words, text_at(scene.words, start) == "from"
    first = clock_at(words, start + led, sure=True)
    if not first or first[0] >= len(words):
        return None
    # "Ten to 3pm" is a time of its own, and "move it from 10 to 11" names two.
    linked = text_at(words, first[0]) in _LINKS and words[start].text[0].isdigit()
    if not linked and not dash_before(scene, first[0]):
        return None
    sure = led or bool(clock_at(words, start, sure=False)) or (after_a_day and not linked)
    second = clock_at(words, first[0] + linked, sure)
    return (second[0], first[1], second[1]) if second and second[1] > first[1] else None


def dash_before(scene: Scene, index: int) -> bool:
    return scene.text[scene.words[index - 1].end : scene.words[index].start].strip() in ("-", "–")


def _hours(words: Sequence[Word], start: int) -> Hours | None:
    index = start + (text_at(words, start) in ("in", "this"))
    index += text_at(words, index) == "the"
    end, spoken = _SPOKEN.longest(words, index)
    if spoken:
        return end, *spoken[0]
    said = text_at(words, index).removesuffix("s")
    if part := _PARTS_OF_DAY.get(_HALVES.get(said, said) if index > start else said):
        exact = _hours(words, index + 1)
        return exact if exact and part[0] <= exact[1] < part[1] else (index + 1, *part)
    lead = text_at(words, start)
    led = lead in ("at", "@", "around", "after", "before", "from", "between")
    roughly = lead == "at" and text_at(words, start + 1) in ("around", "about", "like")
    if not (found := clock_at(words, start + led + roughly, sure=led)):
        return None
    end, moment = found
    if [one.text for one in words[end : end + 2]] == ["in", "the"] and text_at(words, end + 2) in _PARTS_OF_DAY:
        if moment.hour >= 12 and words[end + 2].text == "morning":
            return None
        end, moment = end + 3, moment.replace(hour=moment.hour % 12 + 12 * (words[end + 2].text != "morning"))
    if text_at(words, end) in (*_LINKS, "and") and lead in ("from", "between"):
        return (
            (second[0], moment, second[1])
            if (second := clock_at(words, end + 1, True)) and second[1] > moment
            else None
        )
    if lead in ("from", "between") and not clock_at(words, start + 1, sure=False):
        return None
    return end, *{"after": (moment, time.max), "before": (time(0), moment)}.get(lead, (moment, moment))


def clock_at(words: Sequence[Word], start: int, sure: bool) -> tuple[int, time] | None:
    """A bare number is a time only if `sure`. Clinics keep daytime hours, so 1 to 6 are in the afternoon."""
    if text_at(words, start) in ("noon", "midday"):
        return start + 1, time(12)
    if (shift := _PAST.get(f"{text_at(words, start)} {text_at(words, start + 1)}")) and (
        full := clock_at(words, start + 2, sure=True)
    ):
        return None if full[1].minute else (full[0], time(*divmod((full[1].hour * 60 + shift) % 1440, 60)))
    match = _CLOCK.fullmatch(text_at(words, start))
    spelled = None if match else cardinal(words, start)
    if not match and not spelled:
        return None
    end, hour, minute, half = start + 1, 0, 0, ""
    if match:
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3][0] + "m" if match[3] else ""
        if match[0].isdigit() and len(match[0]) > 2 and hour > 18:  # A year
            return None
    elif spelled:
        end, hour = spelled
        if (minutes := cardinal(words, end)) and minutes[1] >= 10:
            end, minute = minutes
    marked = bool(half or (match and (":" in match[0])))
    if text_at(words, end) == "oclock":
        end, marked = end + 1, True
    for spelling in (["am"], ["pm"], ["a", ".", "m", "."], ["p", ".", "m", "."], ["a", ".", "m"], ["p", ".", "m"]):
        if not half and [one.text for one in words[end : end + len(spelling)]] == spelling:
            end, half, marked = end + len(spelling), spelling[0][0] + "m", True
    if not (marked or sure) or hour > (12 if half else 23) or minute > 59 or text_at(words, end) in (*UNITS, *MONTHS):
        return None
    if half:
        hour = hour % 12 + 12 * (half == "pm")
    elif 1 <= hour <= 6 and not words[start].text.startswith("0"):
        hour += 12
    return end, time(hour, minute)
