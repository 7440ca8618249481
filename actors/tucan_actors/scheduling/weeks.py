"""Weekly hours as people write them: "Mon-Fri 9-12 and 13:00-17:00", "9 to 5 on weekdays", "Friday off"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import time
from itertools import groupby

from tucan_actors.language.clock import clock_at
from tucan_actors.language.messages import Catalogue
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_contracts.scheduling import Shift

_GROUPS = {"weekday": range(5), "weekend": range(5, 7), "daily": range(7)}
_GROUPS |= {"werktag": range(5), "wochentag": range(5), "wochenende": range(5, 7), "taglich": range(7)}
_INITIALS = {"m": 0, "tu": 1, "w": 2, "th": 3, "f": 4}
_GERMAN = "montag dienstag mittwoch donnerstag freitag samstag sonntag".split()
_DAYS = (
    WEEKDAYS | _INITIALS | {form: n for n, name in enumerate(_GERMAN) for form in (name, name[:2])} | {"sonnabend": 5}
)
_THROUGH = ("to", "through", "thru", "until", "till", "bis")
_AND = (",", "and", "&", ";", "+", "und")
_OFF = ("off", "closed", "none", "no", "frei", "geschlossen")
_END_OF_DAY = ("24", "24:00", "24.00", "2400", "0:00", "00:00", "midnight", "mitternacht")

Times = list[tuple[time, time]]


@dataclass(frozen=True)
class Hours:
    """The same times on each of some weekdays. With no times, those days are off."""

    days: tuple[int, ...]
    times: tuple[tuple[time, time], ...]

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Hours] | None":
        words = scene.words
        if days := _days(scene, start):
            index = days[0] + (text_at(words, days[0]) == "hours")
            index += text_at(words, index) in (",", "to")
            if text_at(words, index) in _OFF:
                return index + 1, cls(days[1], ())
            times = _times(scene, index)
        elif times := _times(scene, start):
            days = _days(scene, times[0] + (text_at(words, times[0]) == ","))
        return (max(days[0], times[0]), cls(days[1], tuple(times[1]))) if days and times else None


def shifts_of(hours: Sequence[Hours]) -> tuple[Shift, ...]:
    """A day that is named again, as in "weekdays 9-5, Friday 9-12", has the times of the narrower mention."""
    narrowest = {day: min(len(one.days) for one in hours if day in one.days) for one in hours for day in one.days}
    shifts = {
        Shift(day, *times)
        for one in hours
        for day in one.days
        if len(one.days) == narrowest[day]
        for times in one.times
    }
    return tuple(sorted(shifts))


def in_words(say: Catalogue, week: Sequence[Shift]) -> str:
    def times(day: int) -> str:
        shifts = (shift for shift in week if shift.weekday == day)
        return ", ".join(f"{s.start:%H:%M}–{'24:00' if s.end == time.max else f'{s.end:%H:%M}'}" for s in shifts)

    names = say("sched-weekdays").split()
    runs = ((said, [names[day] for day in days]) for said, days in groupby(range(7), times) if said)
    parts = (f"{'–'.join(dict.fromkeys((days[0], days[-1])))} {said}" for said, days in runs)
    return "; ".join(parts) or say("sched-no-hours")


def _dash_before(scene: Scene, index: int) -> bool:
    words = scene.words
    return index < len(words) and bool(set(scene.text[words[index - 1].end : words[index].start]) & set("-‐‑–—"))


def _weekday(scene: Scene, index: int) -> int | None:
    text = text_at(scene.words, index)
    return _DAYS.get(text, _DAYS.get(text[:-1]) if text.endswith("s") and len(text) > 3 else None)


def _after_day(scene: Scene, index: int) -> int:
    """A day that is cut short may have a dot."""
    return index + 1 + (len(scene.words[index].text) < 5 and text_at(scene.words, index + 1) == ".")


def _days(scene: Scene, start: int) -> tuple[int, tuple[int, ...]] | None:
    words = scene.words
    days: list[int] = []
    end = index = start + (text_at(words, start) in ("on", "every", "from"))
    while True:
        if group := _GROUPS.get(text_at(words, index).removesuffix("s")):
            days, end = [*days, *group], index + 1
        elif (first := _weekday(scene, index)) is None:
            return (end, tuple(sorted(set(days)))) if days else None
        else:
            after = _after_day(scene, index)
            other = after + (text_at(words, after) in _THROUGH)
            last = _weekday(scene, other) if other > after or _dash_before(scene, other) else None
            days += [first] if last is None else [(first + n) % 7 for n in range((last - first) % 7 + 1)]
            end = after if last is None else _after_day(scene, other)
        index = end
        while text_at(words, index) in _AND:
            index += 1


def _clock(scene: Scene, start: int, closing: bool = False) -> tuple[int, time] | None:
    """ "12am" ends no day, since people also write it for noon."""
    ends_the_day = closing and text_at(scene.words, start) in _END_OF_DAY
    found = (start + 1, time.max) if ends_the_day else clock_at(scene.words, start, sure=True)
    return found and (found[0] + (text_at(scene.words, found[0]) == "uhr"), found[1])


def _times(scene: Scene, start: int) -> tuple[int, Times] | None:
    words = scene.words
    times: Times = []
    end = index = start
    while opens := _clock(scene, index + (text_at(words, index) in ("from", "between", "von"))):
        linked = text_at(words, opens[0]) in _THROUGH or (text_at(words, index), text_at(words, opens[0])) == (
            "between",
            "and",
        )
        if not (linked or _dash_before(scene, opens[0])) or not (closes := _clock(scene, opens[0] + linked, True)):
            break
        begins, until = opens[1], closes[1]
        if until <= begins and until.hour < 12 and not words[closes[0] - 1].text.endswith("am"):
            until = until.replace(hour=until.hour + 12)  # "9 to 7"
        if until <= begins:
            break
        times.append((begins, until))
        end = closes[0]
        index = end + (text_at(words, end) in _AND)
    return (end, times) if times else None
