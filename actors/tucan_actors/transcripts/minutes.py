"""A meeting's summary, decisions and tasks, in the transcript's own words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from msgspec.structs import replace

from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word, split
from tucan_actors.tools.admin.task_words import Details, Due
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.lines import Line
from tucan_actors.transcripts.speech import Sentence, sentences, stems
from tucan_contracts.transcripts import FollowUpTask, Statement

_NEAR = 3
_FEWEST_IN_A_SUMMARY, _MOST_IN_A_SUMMARY = 5, 20
_GERMAN = dict(
    zip(
        "bis,zum,am,heute,übermorgen,morgen,nächste woche,nächsten,ende der woche,montag,dienstag,mittwoch,donnerstag,"
        "freitag,samstag,sonntag".split(","),
        "by,,on,today,day after tomorrow,tomorrow,next week,next,end of the week,monday,tuesday,wednesday,thursday,"
        "friday,saturday,sunday".split(","),
        strict=True,
    )
)
_GERMAN_DAY = re.compile(rf"(?i)\b({'|'.join(_GERMAN)})\b")
_ANOTHER = re.compile(
    r"(?i),? (?:and|but|so|und) (?:then )?"
    r"(?=(?:I['’]ll|I will|ich werde|(?-i:[A-Z])\w+(?:,? (?:will|can you)|, you))\b)",
)
_CLOSING = re.compile(r"(?i)(?:,? (?:please|then|too|as well|thanks|bitte))*[\s.?!,]*$")


def due_in(text: str, day: date) -> date | None:
    """A day after "by", or at the end. In "move the clinic to Friday", it is part of the task."""
    text = _GERMAN_DAY.sub(lambda match: _GERMAN.get(match[0].lower(), match[0]), text)
    scene = Scene.of(text, day)
    cued = (Due.read(scene, at) for at, one in enumerate(scene.words) if one.text in ("by", "before", "due"))
    due = next((one[1] for one in cued if one), None) or Details(text).with_trailing(day, zone="").due
    if not due and (on := re.search(r"(?i)\b(?:on )?(\w+day|tomorrow)(?: morning| afternoon)?$|\btomorrow\b", text)):
        said = on[1] or on[0]
        moved = re.search(r"(?i)\b(?:to|for|from|about|of|last|every) $", text[: on.start()])
        due = None if moved else next((one[1] for one in [Due.read(Scene.of(said, day), 0)] if one), None)
    return due.day.readings[0] if due and len(due.day.readings) == 1 and due.day.readings[0] >= day else None


@dataclass
class Minutes:
    speakers: set[str]
    tasks: list[FollowUpTask] = field(default_factory=list)
    decisions: list[Statement] = field(default_factory=list)
    withdrawn: set[int] = field(default_factory=set)
    """The lines of what was refused or taken back."""
    remarks: list[Sentence] = field(default_factory=list)
    asked: FollowUpTask | None = None
    asker: str = ""
    last: Sentence | None = None
    """What "that" may refer to."""

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Minutes":
        minutes = cls({line.speaker for line in lines} - {""})
        for line in lines:
            for whole in sentences(line):
                for text in [whole.text] if cues.has(whole.words, "condition") else _ANOTHER.split(whole.text):
                    minutes._take(Sentence(line, text))
        minutes._unanswered()
        return minutes

    def _take(self, one: Sentence) -> None:
        if self.asked and one.line.number > self.asked.lines[-1] + _NEAR:
            self._unanswered()
        if self._answer(one) or self._change(one) or one.is_empty or cues.has(one.words, "meeting-talk"):
            return
        if not (self._task(one) or self._decision(one) or one.is_small_talk):
            self.remarks.append(one)
        self.last = one

    def _unanswered(self) -> None:
        """Whoever was asked and said nothing has not taken it on."""
        if self.asked:
            self.tasks.append(replace(self.asked, owner=""))
        self.asked = None

    def _answer(self, one: Sentence) -> bool:
        asked, speaker, words = self.asked, one.line.speaker, one.words
        if not asked or one.line.number == asked.lines[0] or (speaker and speaker == self.asker):
            return False
        lines, theirs = (*asked.lines, one.line.number), asked.owner in ("", speaker) or not speaker
        action = next((end for _, end in cues.places(words, "commitment")), 0)
        same = action and (
            cues.end_of(words, action, "taking-it") > action
            or not stems(words[action:])
            or len(stems(words[action:]) & stems(split(asked.text))) >= min(2, len(stems(words[action:])))
            or cues.has(words[action : action + 3], "it")
        )
        same = same or (cues.has(words, "volunteering") and not one.asks)
        agrees = one.opens_with("yes") or (one.is_empty and one.opens_with("agreeing"))
        if ((agrees and theirs) or same) and not _refuses(one):
            due = due_in(_CLOSING.sub("", one.text), one.line.day) if same or not action else None
            self.tasks.append(replace(asked, owner=speaker or asked.owner, due=due or asked.due, lines=lines))
            self.asked = None
            return bool(same or not action)
        if theirs and _refuses(one):
            self.withdrawn.update(lines)
            self.asked = replace(asked, owner="", lines=lines)
            return True
        return False

    def _change(self, one: Sentence) -> bool:
        """Takes back, moves or hands over what the words name, or else what was said just before."""
        words, number = one.words, one.line.number
        retracts = cues.has(words, "retraction") and not one.asks
        if retracts:
            self._unanswered()
        said = stems(words)
        earlier: list[FollowUpTask | Statement] = [*self.tasks, *self.decisions]
        earlier.sort(key=lambda item: (len(said & stems(split(item.text)) - _DAYS), item.lines[-1]))
        if not earlier:
            return False
        item = earlier[-1]
        shared = len(said & stems(split(item.text)) - _DAYS)
        near = number - item.lines[-1] <= _NEAR
        if retracts and (shared or (near and cues.has(words, "it", "bare-retraction"))):
            self.withdrawn.update((*item.lines, number))
            self.tasks = [task for task in self.tasks if task is not item]
            self.decisions = [decision for decision in self.decisions if decision is not item]
            self.remarks.append(one)
            return not cues.has(words, "instead")
        if not isinstance(item, FollowUpTask) or not near or one.asks:
            return False
        due = due_in(re.sub(r"(?i)\bmake (?:that|it)\b", "by", _CLOSING.sub("", one.text)), one.line.day)
        taken = any(cues.end_of(words, end, "taking-it") > end + 1 for _, end in cues.places(words, "commitment"))
        if not (taken or (due and cues.has(words, "correction") and not cues.has(words, "commitment", "request"))):
            return False
        owner = one.line.speaker if taken else item.owner
        changed = replace(item, owner=owner, due=due or item.due, lines=tuple(dict.fromkeys((*item.lines, number))))
        self.tasks[self.tasks.index(item)] = changed
        return True

    def _person(self, one: Sentence, start: int) -> tuple[int, str]:
        """The end of a name that begins there, and the speaker who has it, or the name itself."""
        words = one.words
        at = start + (titled := start < len(words) and words[start].text in ("dr", "nurse", "herr", "frau"))
        at += at < len(words) and words[at].text == "."
        if at >= len(words) or not words[at].text.isalpha():
            return start, ""
        fitting = [name for name in self.speakers if words[at].text in (part.text for part in split(name))]
        if len(fitting) == 1:
            parts = {part.text for part in split(fitting[0])}
            return at + 1 + (at + 1 < len(words) and words[at + 1].text in parts), fitting[0]
        named = words[at].raw.istitle() and (titled or fitting or is_a_common_name(words, at))
        return (at + 1, one.scene.said(start, at + 1)) if named else (start, "")

    def _task(self, one: Sentence) -> bool:
        words, line = one.words, one.line
        if cues.has(words, "hypothetical"):
            return False
        opening = cues.past(words, 0, "filler-but-please", "yes", "action-label")
        named, person = self._person(one, opening)
        if (label := cues.end_of(words, 0, "action-label")) and text_at(words, label) in ("for", "für"):
            end, owner = self._person(one, label + 1)
            if owner:
                return self._add(self._made(one, end, owner))
        for start, end in cues.places(words, "is-mine") if not one.asks else ():
            if start > opening + 1 and cues.past(words, end, "before-a-task", "as-well") == len(words):
                return self._add(self._made(Sentence(line, one.text[: words[start].start]), opening, line.speaker))
        if person and (end := cues.end_of(words, named, "assigned")) > named and not one.asks:
            return self._add(self._made(one, end, person))
        if person and not one.asks and [word.text for word in words[named : named + 2]] == [",", "you"]:
            end = cues.past(words, named + 2, "assigned")
            if end > named + 2 or cues.end_of(words, end, "handing-over") > end:
                return self._add(self._made(one, end, person))
        for start, end in cues.places(words, "request"):
            if task := self._made(one, end, person if named <= start else ""):
                if (comma := task.text.rfind(", ")) > 0:
                    tail = Sentence(line, task.text[comma + 2 :])
                    stop, last = self._person(tail, 0)
                    if last and stop == len(tail.words):
                        task = self._made(Sentence(line, one.text[: one.text.rfind(", ")]), end, last) or task
                self._unanswered()
                self.asked, self.asker = task, line.speaker
                return True
        for _, end in cues.places(words, "commitment") if not one.asks else ():
            return self._add(self._made(one, end, line.speaker))
        labelled = cues.end_of(words, 0, "action-label")
        return bool(labelled) and ":" in one.text and self._add(self._made(one, labelled, ""))

    def _made(self, one: Sentence, start: int, owner: str) -> FollowUpTask | None:
        words = one.words
        start = cues.past(words, start, "before-a-task")
        start += cues.end_of(words, start, "be-doing") > start
        if len(words) - start < 2 or cues.end_of(words, start, "no-task") > start:
            return None
        text = _CLOSING.sub("", one.text[words[start].start :])
        due = due_in(text, one.line.day) or due_in(one.text[: words[start].start].split(",")[0], one.line.day)
        if due and (details := Details(text).with_trailing(one.line.day, zone="")).due and not details.assignee:
            text = details.text
        if self.last and one.line.number - self.last.line.number < 2 and _only_points(split(text)):
            text += f" (“{self.last.shown}”)"
        return FollowUpTask(text[:1].upper() + text[1:], owner, due, (one.line.number,)) if " " in text else None

    def _add(self, task: FollowUpTask | None) -> bool:
        """A task that is said again, as in a recap, is the same task."""
        for index, other in enumerate(self.tasks if task else ()):
            assert task
            ours, theirs = stems(split(task.text)), stems(split(other.text))
            if other.owner in (task.owner, "") and (ours <= theirs or theirs <= ours):
                lines = tuple(dict.fromkeys((*other.lines, *task.lines)))
                self.tasks[index] = replace(other, owner=task.owner, due=task.due or other.due, lines=lines)
                return True
        self.tasks += [task] if task else []
        return bool(task)

    def _decision(self, one: Sentence) -> bool:
        words, last = one.words, self.remarks[-1] if self.remarks else None
        if one.asks or not cues.has(words, "decision") or cues.has(words, "no-decision", "hypothetical"):
            return False
        if self.last and self.last.line == one.line and len(stems(words)) < 3 and cues.has(words, "it"):
            self.decisions.append(Statement("decisions", f"{self.last.shown} {one.shown}", (one.line.number,)))
        elif len(words) - one.start > 3:
            self.decisions.append(Statement("decisions", one.shown, (one.line.number,)))
        elif last and one.line.number - last.line.number == 1 and cues.has(last.words, "suggestion"):
            text = f"{last.shown} {one.line.speaker}{': ' if one.line.speaker else ''}“{one.shown}”"
            self.decisions.append(Statement("decisions", text, (last.line.number, one.line.number)))
        return True

    @property
    def open_tasks(self) -> list[FollowUpTask]:
        return sorted(self.tasks, key=lambda task: task.lines)

    @property
    def summary(self) -> list[Statement]:
        """The remarks with figures, and those whose words the meeting came back to most."""
        remarks = [one for one in self.remarks if not one.asks and len(stems(one.words)) > 2]
        texts = [*(one.text for one in remarks), *(item.text for item in self.tasks), *(d.text for d in self.decisions)]
        counts = Counter(stem for text in texts for stem in stems(split(text)))

        def weight(one: Sentence) -> float:
            shared = sum(min(counts[stem], 4) for stem in stems(one.words))
            return float(shared / len(one.words) ** 0.5 + 2 * any(char.isdigit() for char in one.text))

        most = min(max(_FEWEST_IN_A_SUMMARY, len(remarks) // 3), _MOST_IN_A_SUMMARY)
        chosen = set(sorted(remarks, key=weight, reverse=True)[:most])
        return [
            Statement("summary", f"{one.line.speaker}{': ' if one.line.speaker else ''}{one.shown}", (one.line.number,))
            for one in remarks
            if one in chosen
        ]


_DAYS = stems(split(" ".join(_GERMAN.values()) + " not need no"))


def _only_points(words: Sequence[Word]) -> bool:
    """ "Set that up" says nothing on a list of tasks."""
    return cues.has(words[1:2], "it") and (len(words) == 2 or words[2].text in ("up", "out", "with", "to", "over"))


def _refuses(one: Sentence) -> bool:
    return cues.has(one.words[cues.past(one.words, 0, "filler", "yes") :][:5], "refusal")
