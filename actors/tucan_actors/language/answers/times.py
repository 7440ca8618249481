"""Times of day, and a day with its time."""

import re
from datetime import date, datetime, time, timedelta

from tucan_actors.language.answers.days import read_day
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.said import english, of_a_clause, understand, without

_HALF = re.compile(
    r"(?:(?<=\d )|(?<=oclock ))am\b|\b(?:pm|morning|afternoon|evening|night)\b|\bnoon\b(?=.*\d)|(?<=[\dk] )noon\b"
)
_CLOCK = re.compile(r"(\d{1,2})(?:(?:[:.]| oclock | |)([0-5]\d)|( oclock \d))?(?::([0-5]\d))?(?: oclock| hours| h)?")
_OFFSET = re.compile(r"(?:a )?(\d{1,2}|quarter|half)(?: minutes?)? (past|after|to|before|till|til) (.+)")
_DISTANCE = re.compile(r"(in |before )?(?:about )?(\d{1,3}|an?|(?:a )?half(?: an)?) (hour|minute|min)s?( ago)?")
_ISO = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)?")
_LAST_AFTERNOON_HOUR = 6


def clock(text: str, language: str) -> Heard[str] | None:
    """A time that may be in either half of the day is taken to be by day, and is not sure."""
    said = understand(text, language)
    found = said and of_a_clause(said, lambda part: _time(part, language))
    if said and found and said.withdrawn and not _HALF.search(said.text) and (half := _HALF.search(said.withdrawn[-1])):
        found = _time(f"{said.text} {half[0]}", language)
    return said.heard(found.value.isoformat(), found.sure) if said and found else None


def _time(text: str, language: str) -> Heard[time] | None:
    halves = set(_HALF.findall(text))
    text = without(_HALF.sub("", text).replace("to bed", ""), "frame", "timed")
    if (found := _minutes(text, language)) is None or (
        {"am", "morning"} & halves and halves - {"am", "morning", "night"}
    ):
        return None
    hour, minutes, seconds, settled = found
    if halves and hour <= 12:
        early = halves & {"am", "morning"} or (halves == {"night"} and hour % 12 < 6)
        # "Quarter to twelve in the morning" is before noon.
        early = early and not (hour == 12 and minutes < 0 and "night" not in halves)
        early = early or (halves == {"noon"} and hour in (10, 11)) or (halves == {"evening"} and hour == 12)
        hour, settled = (
            hour % 12 + 12 * (not early and hour > 0),
            hour != 12 or (minutes >= 0 and "morning" not in halves),
        )
    elif halves & {"am", "morning"}:
        return None
    elif not settled and 1 <= hour <= _LAST_AFTERNOON_HOUR:
        hour += 12
    # "10 to 11" may be a stretch of time.
    settled &= not re.match(r"(?:5|10) to ", text)
    return Heard(time(*divmod((60 * hour + minutes) % 1440, 60), seconds), settled)


def _minutes(text: str, language: str) -> tuple[int, int, int, bool] | None:
    """The hour that was named, the minutes and seconds from it, and whether the half of the day is known."""
    if text in ("noon", "midday", "midnight", "12 midnight", "12 midday"):
        return 24 if "midnight" in text else 12, 0, 0, True
    shift, rest = 0, ""
    if match := _OFFSET.fullmatch(text):
        shift = {"quarter": 15, "half": 30}.get(match[1]) or int(match[1])
        # "Nine to eleven" is a stretch of time.
        if match[2] == "to" and shift % 5 and "minute" not in text:
            return None
        shift, rest = shift * (1 if match[2] in ("past", "after") else -1), match[3]
    elif match := re.fullmatch(r"(half|quarter|3 quarters) (\d+(?: oclock)?)", text):
        shifts = {"half": -30, "quarter": -45, "3 quarters": -15} if language == "de" else {"half": 30}
        shift, rest = shifts.get(match[1], 0), match[2]
    if rest:
        full = _minutes(rest, language) if 0 < abs(shift) < 60 else None
        return (full[0], full[1] + shift, 0, full[3]) if full and full[1] <= 0 else None
    if not (match := _CLOCK.fullmatch(text)):
        return None
    hour, minutes = int(match[1]), int(match[2] or (match[3] or "0")[-1])
    if hour * 60 + minutes > 1440:
        return None
    settled = hour > 12 or match[1].startswith("0") or bool(match[4]) or (language == "de" and ":" in text and hour > 6)
    return hour, minutes, int(match[4] or 0), settled


def moment(text: str, language: str, now: datetime) -> Heard[str] | None:
    """A day alone stays a date. A time alone is today's, and not sure."""
    if _ISO.fullmatch(text.strip()):
        try:
            given = datetime.fromisoformat(text.strip())
            return Heard(
                _written(given.astimezone(now.tzinfo) if given.tzinfo else given.replace(tzinfo=now.tzinfo)), True
            )
        except (ValueError, OverflowError):
            return None
    if english(text, language) in ("now", "right now", "just now"):
        return Heard(_written(now), True)
    said = understand(text, language)
    return of_a_clause(said, lambda part: _moment(part, language, now)) if said else None


def _moment(text: str, language: str, now: datetime) -> Heard[str] | None:
    match = _DISTANCE.search(text)
    if match and (match[1] or match[4]) and not without(text.replace(match[0], ""), "frame", "dated"):
        count = int(match[2]) if match[2].isdigit() else 0.5 if "half" in match[2] else 1
        away = timedelta(minutes=count * (60 if match[3] == "hour" else 1)) * (1 if match[1] == "in " else -1)
        return Heard(_written(datetime.fromtimestamp(now.timestamp() + away.total_seconds(), now.tzinfo)), False)
    words, readings = text.split(), []
    for cut in range(1, len(words)):
        left, right = " ".join(words[:cut]), " ".join(words[cut:])
        for dated, timed in ((left, right), (right, left)):
            marked = re.search(r"\b(?:at|about|around|[ap]m|oclock|noon|midnight|past|half|quarter)\b|:", timed)
            if not marked or (_HALF.search(dated) and not _HALF.search(timed)):
                timed = f"{timed} {' '.join(_HALF.findall(dated))}" if marked or _HALF.search(dated) else ""
            hour = _time(timed.strip(), language)
            if hour and (found := read_day(dated, language, now.date(), None)) and len(found.value) == 10:
                both = datetime.combine(date.fromisoformat(found.value), hour.value, now.tzinfo)
                # "Last night at two" and "at midnight" may belong to the next day.
                clear = found.sure and hour.sure and not ("night" in text and hour.value.hour < 6)
                readings.append((len(dated), Heard(_written(both), clear)))
    if readings:
        return max(readings, key=lambda reading: reading[0])[1]
    if (hour := _time(text, language)) and not re.fullmatch(r"\d{4}", without(text, "frame")):
        return Heard(_written(datetime.combine(now.date(), hour.value, now.tzinfo)), False)
    return read_day(text, language, now.date(), None)


def _written(when: datetime) -> str:
    return when.isoformat(timespec="seconds")
