"""Vital signs that were measured in this visit."""

from collections.abc import Iterator, Sequence

from tucan_actors.language.numbers import figure, text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word, split
from tucan_actors.tools.charting.vitals import Vital
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.mentions.scope import clause, is_corrected

_LONGEST_LINK = 10
_LOWEST_SYSTOLIC = 70


def vitals_in(scene: Scene) -> Iterator[str]:
    words, found, at = scene.words, [], 0
    while at < len(words):
        read = _vital_at(scene, at)
        found += [(at, *read)] if read else []
        at = read[0] if read else at + 1
    for index, (start, end, vital) in enumerate(found):
        stop = found[index + 1][0] if index + 1 < len(found) else len(words)
        if not _is_of_this_visit(words, start, end) or cues.has(
            clause(words[end:stop])[:5], "past", "elsewhere", "a-goal"
        ):
            continue
        if text_at(words, start - 1) in ("not", "no") or is_corrected(words[end:stop]):
            continue
        if text_at(words, end + 1) != "so" and text_at(words, end) in (
            "to",
            "or",
            "times",
            "days",
            "weeks",
            "months",
            "years",
            "hours",
            "point",
            "plus",
        ):
            continue
        if vital.name == "Pain score" and not vital.unit and text_at(words, end - 1) != "10":
            continue
        if (
            index + 1 < len(found)
            and found[index + 1][2].name == vital.name
            and cues.has(words[end : stop + 2], "correction")
        ):
            continue
        unit = vital.unit.words[0] if vital.unit else ""
        yield f"record {vital.name} {'/'.join(map(str, vital.values))} {unit}".strip()


def _is_of_this_visit(words: Sequence[Word], start: int, end: int) -> bool:
    def last(*names: str) -> int:
        return max((at for at, _ in cues.places(words[:end], *names)), default=0)

    # "Today" ends what was said of the past, but only "and today" ends a goal or a reading from home.
    # With "is" in its own clause, a value stands alone: "she fell last week, and her pulse is 90".
    joint = max((at for at in range(start) if words[at].text in (",", "and", ";")), default=0)
    own = joint if any(one.text in ("is", "'s", "are", "ist") for one in words[start:end]) else 0
    here = last("in-the-office", "turn")
    today = max(own, last("here-and-now", "turn"))
    # Unpunctuated speech runs on: "…right where we want it your pulse is 67".
    afresh = max((stop for _, stop in cues.places(words[:end], "afresh")), default=0)
    return not (
        cues.has(words[:end], "relative", "condition", "unborn")
        or cues.has(words[today:end], "past")
        or cues.has(words[max(today, afresh) : end], "doubt")
        or cues.has(words[max(own, here, afresh) : end], "not-measured")
        or cues.has(words[here:end], "elsewhere", "a-goal")
        or cues.has(words[max(here, afresh) : end], "habit")
    )


def _vital_at(scene: Scene, start: int) -> tuple[int, Vital] | None:
    """The typed form is "BP 120/80"; speech puts words between: "blood pressure looks fine today at 120 over 80"."""
    words = scene.words
    if (direct := Vital.read(scene, start)) and direct[1].values:
        return direct
    if (value := cues.end_of(words, start, "before-a-pressure", "correction")) > start:
        # Nothing else is said as "one thirty over eighty".
        value = cues.past(words, value, "link")
        if (read := _as_named(scene, "BP", value)) and len(pair := read[1].values) == 2 and pair[0] >= _LOWEST_SYSTOLIC:
            return read
    for named in range(start + 1, min(start + 4, len(words))):
        value = cues.past(words, named, "link")
        if named < value <= named + _LONGEST_LINK and (read := _as_named(scene, scene.said(start, named), value)):
            return read
    return None


def _as_named(scene: Scene, name: str, value: int) -> tuple[int, Vital] | None:
    if not figure(scene.words, value):
        return None
    text, length = f"{name} {scene.text[scene.words[value].start :][:80]}", len(split(name))
    read = Vital.read(Scene.of(text, scene.today), 0)
    return (value + read[0] - length, read[1]) if read and read[1].values and read[0] > length else None
