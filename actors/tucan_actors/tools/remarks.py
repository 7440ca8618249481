"""Tells what only explains an order from what qualifies it. Only the first may be left out of the proposal."""

import re
from collections.abc import Sequence

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Word, split

MOST_WORDS = 25

_TIMED = re.compile(r"x?[0-9]+(h|hr|d|wk|w|mo)s?")
_LONGEST_ABBREVIATION = 5
_CLINICAL_ENDINGS = tuple("itis osis iasis emia uria pathy algia oma penia pnea rrhea megaly cardia scopy tomy".split())

WORDS = tables_of(__package__, "remarks.yaml")


def has(words: Sequence[Word], *tables: str) -> bool:
    return any(any(WORDS[table].within(words)) for table in tables)


def has_a_test(words: Sequence[Word]) -> bool:
    return any(isinstance(one, Measurement) for one in lexicon.phrases().within(words))


def names_a_person(words: Sequence[Word]) -> bool:
    return (
        has(words, "others")
        or any(isinstance(one, lexicon.Relative) for one in lexicon.phrases().within(words))
        or any(is_a_common_name(words, index) for index in range(len(words)))
        or (0 < len(words) <= 2 and is_unheard_of(words[-1]))
    )


def is_unheard_of(word: Word) -> bool:
    """A rare name is more likely than a rare term that does not end like one."""
    known = word.text in spelling.dictionary() or word.singular in lexicon.phrases().vocabulary
    short = len(word.text) <= _LONGEST_ABBREVIATION and not word.raw.istitle()
    listed = word.singular in WORDS["findings"].vocabulary
    return word.text.isalpha() and not (known or short or listed or word.singular.endswith(_CLINICAL_ENDINGS))


def may_be_a_surname(words: Sequence[Word]) -> bool:
    """One ordinary word that is no clinical term, as in "order a CBC for brown"."""
    if len(words) != 1 or words[0].text not in spelling.dictionary() or len(words[0].text) < 4:
        return False
    clinical = lexicon.phrases().longest(words, 0)[1] or has(words, "findings")
    return not (clinical or words[0].singular.endswith((*_CLINICAL_ENDINGS, "ness", "tion", "sion", "ment", "ance")))


def is_a_reason(text: str) -> bool:
    """As against free text that has taken in a condition, a time, a person or a further drug."""
    words = split(text)
    further_drug = any(
        text_at(words, index - 1) in ("", "and", ",", "plus")
        and any(isinstance(one, Drug) for one in lexicon.phrases().longest(words, index)[1])
        for index in range(len(words))
    )
    taken_back = bool(words) and bool(WORDS["negations"].longest(words, len(words) - 1)[1])
    timed = any(_TIMED.fullmatch(one.text) for one in words)
    someone = names_a_person(words) or may_be_a_surname(words)
    return not (further_drug or timed or taken_back or has(words, "hedges", "times") or someone)


def is_a_statement(words: Sequence[Word], *, causal: bool, for_a_drug: bool) -> bool:
    """Such as "she has a UTI". It is `causal` if a "so" or a "because" ties it to the order."""
    meanings = lexicon.phrases().longest(words, 0)[1] if words else ()
    subject = WORDS["subjects"].longest(words, 0)[1] or any(isinstance(one, Thing | Measurement) for one in meanings)
    barred = ["hedges", "weighty", *["weighty-for-a-drug"] * for_a_drug, *["wishes"] * (not causal)]
    # Without a "so", "she is not due yet" may as well speak against the order.
    if not causal and not has(words, "failing"):
        barred += ["negations", "reassuring"]
    return (
        bool(subject)
        and len(words) <= MOST_WORDS
        and has(words, "verbs", "wishes")
        and not (has(words, *barred) or names_a_person(words))
    )


def is_a_finding(words: Sequence[Word]) -> bool:
    """Such as "myalgias" or "declining eGFR". A test's name alone, or a vital sign's value, is an order."""
    index, found, measured, qualified = 0, False, False, False
    while index < len(words):
        end, meanings = lexicon.phrases().longest(words, index)
        listed, quality = (WORDS[table].longest(words, index)[0] for table in ("findings", "qualities"))
        tests = [one for one in meanings if isinstance(one, Measurement)]
        if end >= listed and any(isinstance(one, Thing) and one.section == "conditions" for one in meanings):
            index, found = end, True
        elif listed > index and not (tests and end > listed):
            index, found = listed, True
        elif tests and not (tests[0].tests[0].kind == "vital" and any(one.text[0].isdigit() for one in words)):
            index, measured = end, True
        elif quality > index or (measured and words[index].text[0].isdigit()):
            index, qualified = max(quality, index + 1), True
        elif words[index].text in ("the", "her", "his", "a", "an", *["and"] * found):
            index += 1
        else:
            return False
    return qualified if measured else found


def finding_in(text: str) -> str:
    """The "a cough" of "she has a cough", or the text itself if it is a finding."""
    words = split(text)
    start = WORDS["having"].longest(words, 0)[0]
    return text[words[start].start : words[-1].end] if is_a_finding(words[start:]) else ""


_INTRODUCING = WORDS["titles"].vocabulary | WORDS["desks"].vocabulary - {"the", "from", "at", "in", "on"}


def introduction_end(words: Sequence[Word], start: int) -> int:
    """Of "this is Dr. Chen" or "Dana at the front desk". Without a title or a desk, the name may be a patient's."""
    if _INTRODUCING.isdisjoint([one.singular for one in words[start : start + 10]]):
        return start
    name = WORDS["introductions"].longest(words, start)[0]
    titled = WORDS["titles"].longest(words, name)[0]
    first = titled + (text_at(words, titled) == ".")
    for end in (first + 1, first + 2):
        if not text_at(words, end - 1).isalpha():
            break
        desk = WORDS["desks"].longest(words, end)[0]
        if desk > end and (titled > name or desk > end + 1):
            return desk
        if titled > name > start and text_at(words, end) in (",", "."):
            return end
    return start
