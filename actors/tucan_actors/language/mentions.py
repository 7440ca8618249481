"""Finds where a request names a person, by name, birth date or record number, and whom that fits."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from tucan_actors.language import asides, lexicon, spelling
from tucan_actors.language.grammar import has
from tucan_actors.language.numbers import NUMBER_WORDS, cardinal, ordinal, text_at
from tucan_actors.language.people import WORDS, is_a_common_name
from tucan_actors.language.periods import MONTHS, PERIOD_WORDS, UNITS, existing_stretch_at, numeric_dates
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_actors.language.words import Word, split
from tucan_actors.records import lookups
from tucan_contracts.records import Candidate

STAND_IN = "the named patient"

# A title says which sex it rules out.
_TITLES = {"mr": "female", "mister": "female", "herr": "female", "herrn": "female", "mx": ""}
_TITLES |= dict.fromkeys(("mrs", "ms", "miss", "missus", "frau"), "male")
_NO_TITLE = re.compile(
    r" (?:miss (?:her|his|their|my|the|an?|any)|mr (?:of|scan|imaging|\w+ogra(?:m|phy)))$|^(?:her|his) ms "
    r"|^(?:s?he|they|ever|often) miss "
)
_DOCTORS = {"dr", "doctor", "nurse", "prof"}
_CALLED = {"named", "called", "surname", "name"}
_NOUNS = {"patient", "pt"}
_PREPOSITIONS = {"for", "of", "on", "about"}
_PRONOUNS = {"she", "he", "her", "his", "him"}
_BORN = {"born", "dob", "birthdate", "birthday", "birth", "geboren"}
_NUMBERED = {"mrn", "number", "id", "identifier"}
_LINKS = {"on", "in", "is", "#", "no", "."}
_DETERMINERS = {"the", "her", "his", "my", "their", "this", "last"}
_NOT_OWNERS = {"let", "today", "yesterday", "tomorrow", "everyone", "someone", "anyone", "everything", "here"}
_TIMES = {*UNITS, *(day for day in WEEKDAYS if day.endswith("day"))}
_CHUNK = re.compile(r"\w[\w./-]*\w|\w")


@dataclass
class Mention:
    start: int
    end: int
    """In words."""
    names: list[str] = field(default_factory=list)
    born: list[str] = field(default_factory=list)
    """Each date, or start of one, that the words can mean."""
    number: str = ""
    not_sex: str = ""
    strong: bool = False
    """Surely a person, so that if no patient fits, the open chart must not stand in."""

    def fits(self, candidate: Candidate) -> bool:
        patient = candidate.patient
        return (
            all(lookups.name_key(name) in candidate.keys for name in self.names)
            and (not self.number or self.number in candidate.keys)
            and (not self.born or patient.birth_date.startswith(tuple(self.born)))
            and not (self.not_sex and patient.sex == self.not_sex)
        )

    def nearly_fits(self, candidate: Candidate) -> bool:
        """One name is right, and each other is spelt much as the patient's: "Beatrice" for "Beatris"."""
        own = [name.rstrip(string.digits) for name in lookups.name_words(candidate.patient.name)]
        right = [name for name in self.names if lookups.name_key(name) in candidate.keys]
        return bool(right) and all(name in right or spelling.is_like(name, own) for name in self.names)


class Mentions:
    """First `keys` are looked up in the store; `found` then reads the request in the light of who exists."""

    def __init__(self, text: str, today: date) -> None:
        self.text, self.today = text, today
        self.words = words = split(text)
        spans = lexicon.tag(words, today)
        self._known = [bool(span.meanings) for span in spans for _ in span.words]
        self._grammar = [
            has(span, "filler", "ask", "wh", "is", "was", "patient", "polar") for span in spans for _ in span.words
        ]
        self._in_phrase = [len(span.words) > 1 for span in spans for _ in span.words]
        # To the lexicon, "Doe" is the singular of "does".
        for index in (index for index, one in enumerate(words) if one.text == "doe" and one.raw != "DOE"):
            self._known[index] = self._grammar[index] = False
        self._seeds = {index for index in range(len(words)) if self._may_be_a_name(index)}
        places = range(len(words) if any(map(str.isdigit, text)) else 0)
        self._details = [found for index in places if (found := self._detail(index))]

    @property
    def keys(self) -> list[str]:
        if not self._seeds and not self._details:
            return []
        near = {other for index in self._seeds for other in range(index - 2, index + 3) if self._is_word(other)}
        keys = {lookups.name_key(name) for index in near for name in lookups.name_words(self.words[index].raw)}
        keys |= {detail.number for detail in self._details if detail.number}
        return sorted(keys | {lookups.birth_key(day) for detail in self._details for day in detail.born})

    def found(self, candidates: Sequence[Candidate]) -> list[Mention]:
        """Strong mentions, and the others that fit someone."""
        names = {key for candidate in candidates for key in candidate.keys}
        mentions: list[Mention] = []
        for index in sorted(self._seeds):
            if not any(one.start <= index < one.end for one in (*mentions, *self._details) if one.strong or one.names):
                mentions.append(self._name_around(index, names, candidates))
        mentions = [one for one in mentions if one.strong or any(map(one.fits, candidates))]
        for detail in self._details:
            if any(one.start <= detail.start < one.end for one in mentions):
                continue
            before = next((one for one in mentions if 0 <= detail.start - one.end <= 2), None)
            if before and (detail.strong or any(map(detail.fits, candidates))):
                before.born, before.number = before.born or detail.born, before.number or detail.number
                before.end, before.strong = detail.end, True
            elif detail.strong or any(map(detail.fits, candidates)):
                mentions.append(detail)
        return sorted(mentions, key=lambda one: one.start)

    def misspelt(self, candidates: Sequence[Candidate], chart_open: bool) -> Iterator[Mention]:
        """What fits no one, and yet stands beside a patient's name or where a name would."""
        names, end = {key for candidate in candidates for key in candidate.keys}, 0
        for index in sorted(self._seeds):
            if index < end or self._known[index]:
                continue
            end = (mention := self._name_around(index, names, candidates)).end
            half_right = len(mention.names) > 1 and not names.isdisjoint(map(lookups.name_key, mention.names))
            placed = not chart_open or text_at(self.words, mention.start - 1) in ("for", "open")
            unheard_of = placed and self.looks_like_a_name(mention) and not spelling.corrections(self.words[index].text)
            if (half_right or unheard_of) and not any(map(mention.fits, candidates)):
                yield mention

    @property
    def names_someone(self) -> bool:
        """Whether the words surely name a person, whoever exists."""
        return bool(self.found(()))

    def said(self, mention: Mention) -> str:
        return self.text[self.words[mention.start].start : self.words[mention.end - 1].end]

    def looks_like_a_name(self, mention: Mention) -> bool:
        """As against an ordinary word that someone happens to be called."""
        return any(
            not self._known[index]
            and (
                self._capitalised(index)
                or self.words[index].text not in spelling.dictionary()
                or is_a_common_name(self.words, index)
                or (text_at(self.words, index - 1) in ("for", "start", "put") and self._ends_a_phrase(index))
            )
            for index in range(mention.start, mention.end)
        )

    def is_in_a_reason(self, mention: Mention) -> bool:
        """Which the tools pass over: "before I call brandt, any allergies?"."""
        kept = asides.without_reasons(lexicon.tag(self.words, self.today))
        return all(self.words[mention.start] not in span.words for span in kept)

    def without(self, mentions: Sequence[Mention]) -> str:
        """The request with each mention replaced by a plain reference to the patient."""
        text = self.text
        for mention in reversed(mentions):
            start, words = mention.start, self.words
            start -= text_at(words, start - 1) in _CALLED
            start -= text_at(words, start - 1) in _NOUNS
            start -= text_at(words, start - 1) in ("the", "a", "my", "our")
            # "On" would otherwise read as taking a drug.
            lead = "for " if text_at(words, start - 1) == "on" else ""
            text = f"{text[: words[start - bool(lead)].start]}{lead}{STAND_IN}{text[words[mention.end - 1].end :]}"
        return text

    def owns_work(self, mention: Mention) -> bool:
        """Whether it is followed by what a colleague has as well: "Chen's tasks"."""
        work = any(one.singular in WORDS["work"] for one in self.words[mention.end + 1 : mention.end + 4])
        return work and self._possessive(mention.end - 1) and self.words[mention.start].text not in _TITLES

    def _ends_a_phrase(self, index: int) -> bool:
        return not self._is_word(index + 1) or self._grammar[index + 1] or self.words[index + 1].text == "on"

    def _is_word(self, index: int) -> bool:
        return 0 <= index < len(self.words) and self.words[index].raw[0].isalpha() and self.words[index].text != "not"

    def _title_before(self, index: int) -> int | None:
        before = index - 1 - (text_at(self.words, index - 1) == ".")
        if (title := text_at(self.words, before)) not in _TITLES:
            return None
        around = f"{text_at(self.words, before - 1)} {title} {text_at(self.words, index)}"
        return None if _NO_TITLE.search(around) else before

    def _possessive(self, index: int) -> bool:
        before, own, mark, following = (text_at(self.words, index + step) for step in range(-1, 3))
        common_noun = own in _NOT_OWNERS or own in _TIMES or (before in _DETERMINERS and not self._capitalised(index))
        return mark == "'s" and following.isalnum() and following not in WORDS["eponyms"] and not common_noun

    def _capitalised(self, index: int) -> bool:
        raw = self.words[index].raw
        return raw[0].isupper() and not raw.isupper()

    def _opens_a_sentence(self, index: int) -> bool:
        return index == 0 or self.words[index - 1].text in (".", "?", "!")

    def _is_a_month(self, index: int) -> bool:
        """May, June and April are names too, but not in "May 3rd" or "her May appointment"."""
        words = self.words
        if words[index].text not in MONTHS:
            return False
        day = ordinal(words, index + 1) or cardinal(words, index + 1)
        return bool(day and day[1] <= 31) or text_at(words, index - 1) in _DETERMINERS

    def _may_be_a_name(self, index: int) -> bool:
        words = self.words
        if not self._is_word(index) or words[index].text in _TITLES or "/" in words[index].raw:
            return False
        if self._title_before(index) is not None:
            return True
        if text_at(words, index - 1 - (text_at(words, index - 1) == ".")) in _DOCTORS:
            return self._possessive(index)
        if self._is_a_month(index):
            return False
        if not self._known[index]:
            return words[index].text not in _DOCTORS
        # Max, Bill and Iron are names too.
        written_as_one = self._capitalised(index) and not self._opens_a_sentence(index)
        if written_as_one and text_at(words, index - 1) == "for":
            return not self._grammar[index]
        return not self._grammar[index] and not self._in_phrase[index] and (written_as_one or self._possessive(index))

    def _name_around(self, seed: int, known_names: set[str], candidates: Sequence[Candidate]) -> Mention:
        words = self.words

        def keys(start: int, end: int) -> set[str]:
            return {lookups.name_key(name) for one in words[start:end] for name in lookups.name_words(one.raw)}

        def joins(index: int, start: int, end: int) -> bool:
            """Another word of the same patient's name, or an unknown one that makes it someone else's."""
            if not self._is_word(index) or words[index].text in _TITLES:
                return False
            if any(keys(min(start, index), max(end, index + 1)) <= one.keys for one in candidates):
                return True
            same_case = words[index].raw[0].isupper() == words[seed].raw[0].isupper()
            text = words[index].text
            ordinary = text in NUMBER_WORDS or text in PERIOD_WORDS or bool(spelling.corrections(text))
            sentence_case = (
                self._opens_a_sentence(index) and self._capitalised(index) and not keys(index, index + 1) <= known_names
            )
            return (
                not self._known[index]
                and same_case
                and not ordinary
                and not (sentence_case and not self._possessive(end - 1))
            )

        start, end = seed, seed + 1
        while self._title_before(start) is None and joins(start - 1, start, end):
            start -= 1
        while True:
            # "Garcia, Maria" and "Amy V. Baxter" have punctuation inside.
            gap = text_at(words, end) == "," or (text_at(words, end) == "." and len(words[end - 1].text) == 1)
            if gap and self._is_word(end + 1) and any(keys(start, end + 2) <= one.keys for one in candidates):
                end += 2
            elif joins(end, start, end):
                end += 1
            else:
                break
        title = self._title_before(start)
        mention = Mention(start if title is None else title, end)
        mention.names = [name for one in words[start:end] for name in lookups.name_words(one.raw)]
        mention.not_sex = "" if title is None else _TITLES[words[title].text]
        mention.strong = title is not None or self._is_surely_a_person(start, end, any(map(mention.fits, candidates)))
        return mention

    def _is_surely_a_person(self, start: int, end: int, fits_someone: bool) -> bool:
        words, before = self.words, text_at(self.words, start - 1)
        if fits_someone and end - start > 1:
            return True
        if not fits_someone and any(text_at(words, index) in WORDS["places"] for index in range(start + 1, end + 1)):
            return False
        if before in _CALLED and text_at(words, start - 2) in WORDS["things"]:
            return False
        if all(self._known[start:end]):
            cued = self._possessive(end - 1) or before == "for"
            return fits_someone and cued and self._capitalised(start) and start > 0
        in_a_title = start > 1 and self._capitalised(start - 1)  # "The last Patient Health Questionnaire"
        if before in _CALLED or (before in _NOUNS and self._capitalised(start) and (fits_someone or not in_a_title)):
            return True
        if self.follows_a_pronoun(start):
            return False
        mistyped = not fits_someone and all(spelling.corrections(one.text) for one in words[start:end])
        in_capitals = end - start > 1 and all(map(self._capitalised, range(start, end)))
        cued = before in (*_PREPOSITIONS, "is", "does", "has", "find", "open", "to", "up")
        return not mistyped and (self._possessive(end - 1) or (in_capitals and cued))

    def follows_a_pronoun(self, index: int) -> bool:
        return any(one.text in _PRONOUNS for one in self.words[:index])

    def _detail(self, index: int) -> Mention | None:
        """A birth date or a record number that begins here."""
        words = self.words
        cue = index - 1
        while text_at(words, cue) in _LINKS:
            cue -= 1
        lead = text_at(words, cue)
        start = cue - 2 if lead == "birth" and text_at(words, cue - 1) == "of" else cue
        start -= lead in ("number", "id") and text_at(words, start - 1) in ("record", "chart", "patient", "hospital")
        start -= text_at(words, start - 1) == "medical"
        start -= text_at(words, start - 1) == "with"
        if found := _birth_dates(words, index, self.today):
            end, days = found
            if lead in _BORN:
                return Mention(start, end, born=days, strong=True)
            if len(days[0]) == 10 and (lead in ("", ",") or not self._known[cue]) and cue == index - 1:
                return Mention(index, end, born=days)
        if index and words[index - 1].end >= words[index].start - 1 and self.text[words[index].start - 1] in "-/":
            return None
        chunk = _CHUNK.match(self.text, words[index].start)
        if not chunk or not any(map(str.isdigit, chunk[0])):
            return None
        end = next((other for other in range(index, len(words)) if words[other].start >= chunk.end()), len(words))
        if lead == "mrn" or (lead in _NUMBERED and start < cue):
            return Mention(start, end, number=lookups.number_key(chunk[0]), strong=True)
        if len(chunk[0]) > 3 and not all(self._known[index:end]):
            return Mention(index, end, number=lookups.number_key(chunk[0]))
        return None


def _birth_dates(words: Sequence[Word], index: int, today: date) -> tuple[int, list[str]] | None:
    if days := numeric_dates(words[index].text):
        return index + 1, [day.isoformat() for day in days]
    found = existing_stretch_at(words, index, today)
    if not found or not any(str(found[1].year) in one.text for one in words[index : found[0]]):
        return None
    end, first, last = found
    return end, [first.isoformat()[: 10 if first == last else 7 if first.month == last.month else 4]]
