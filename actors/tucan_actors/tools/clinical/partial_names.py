"""An entry's name can hold the words that were asked for, and yet name something else."""

import re
from functools import cache

from tucan_actors import datafiles
from tucan_actors.language import lexicon, stems
from tucan_actors.language.lexicon import SITES
from tucan_actors.language.terms import measurements, shorthand
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import atoms_of, name_words, phrase_key
from tucan_contracts.rows import Allergy, FamilyCondition, Medication, Reading, Row, Study

_KEYS = {
    name: tuple(map(phrase_key, listed.split(", ")))
    for name, listed in datafiles.load(__package__, "partial_names.yaml", dict[str, str]).items()
}
HEDGES, DOUBTS = _KEYS["hedges"], _KEYS["doubts"]
# After the thing, these only qualify it: "diabetes without complications" is diabetes.
_QUALIFIERS = (" without ", " no ", " not ")
# A screening colonoscopy is a colonoscopy.
_PURPOSES = (" screening ", " risk ", " skin test ")
_INQUIRIES = (" screening for ", " assessment of ", " test for ")
_ADDING = re.compile("|".join(_KEYS["adding"]))
_ANY_JOINT = re.compile("|".join(_KEYS["adding"] + _KEYS["qualifying"]))
_GUESS = re.compile("|".join(_KEYS["guesses"]))
_PREFIXED = re.compile(r" (?:non|pre|pseudo) \S+(?= )")
_ACRONYM = re.compile(r"\(([A-Z]{3,6})\)")
_OPENING = re.compile(r"(?i)^(?:(?:past |personal )?(?:history|hx) of|h/o|hx) ")
_AFTER_THE_HEAD = re.compile(r"(?i)[,(\[/;:]| (?:of|for|by|with|without|in|on|at|to|due|using|and|or|-) ")
_SAYS_NOTHING = frozenset(
    map(phrase_key, ("disorder", "disease", "syndrome", "procedure", "finding", "therapy", "test", "left", "right"))
)


def is_hedged(sense: Drug | Thing, row: Row, as_procedure: bool, as_a_test: bool) -> bool:
    if as_a_test:
        return not stems.is_a_test(row.name)
    if isinstance(row, Medication | Reading):
        return False
    key = _without_a_guess(sense, shorthand.of_entry(row.name))
    key = key.replace(" due to ", " with ")

    # A few words of "Screening for domestic abuse" name what was looked for, and not what was found.
    is_part_of_a_name = isinstance(sense, Thing) and bool(sense.slices)
    if is_part_of_a_name and any(one in key and one not in phrase_key(sense.name) for one in _INQUIRIES):
        return True

    if isinstance(sense, Thing) and _is_turned_round(sense, key):
        return True

    def harmless(hedge: str) -> bool:
        named_before = isinstance(sense, Thing) and sense.is_named(key.partition(hedge)[0])
        return (
            hedge in shorthand.of_entry(sense.name)
            or (as_procedure and hedge in _PURPOSES)
            or (named_before and hedge in _QUALIFIERS)
            or (isinstance(sense, Thing) and not sense.slices and _is_its_own(sense, hedge, key, row))
        )

    return any(hedge in key and not harmless(hedge) for hedge in HEDGES)


def _is_its_own(thing: Thing, hedge: str, key: str, row: Row) -> bool:
    """A word of the thing's own name, or one that only qualifies its code."""
    if around := thing.around(key):
        return not any(hedge in part for part in around)
    return hedge == " without " and any(map(thing.is_coded, row.codes))


def _without_a_guess(sense: Drug | Thing, key: str) -> str:
    if isinstance(sense, Thing) and sense.section == "conditions" and (found := _GUESS.search(key)):
        head, rest = key[: found.start() + 1], name_words(key[found.end() :])
        guessed = lexicon.phrases().longest(rest, 0)[1] if rest else ()
        if sense.is_named(head) and any(isinstance(one, Thing) and one.section == "conditions" for one in guessed):
            return head
    return key


def _is_turned_round(thing: Thing, key: str) -> bool:
    """Pre-eclampsia is not eclampsia, whereas non-Hodgkin lymphoma is still a lymphoma."""
    own = " | ".join(f" {' '.join(map(str.strip, parts))} " for parts in thing.includes)
    rest = _PREFIXED.sub(lambda found: found[0] if found[0] in own else " other", key)
    return rest != key and thing.is_named(key) and not thing.is_named(rest)


def confirms(sense: Drug | Thing, row: Row) -> bool:
    """Whether the other words of its name leave the entry that thing. A virtual colonoscopy is no colonoscopy."""
    key = phrase_key(row.name) if isinstance(row, Medication | Allergy) else shorthand.of_entry(row.name)
    key, own = _without_a_guess(sense, key), _own_words(sense)
    doubts = _KEYS["drug-doubts" if isinstance(row, Medication) else "doubts"]
    if "?" in row.name or any(doubt in key and doubt not in own for doubt in doubts):
        return False
    if isinstance(sense, Drug):
        return not any(f" {name} free " in key for name in sense.ingredients)
    if any(" family history " in phrase_key(alias) for alias in row.aliases):
        return isinstance(row, FamilyCondition)
    if sense.section not in ("conditions", "procedures") or isinstance(row, Study):
        return True
    names = (part for name in (row.name, *row.aliases) for part in (name, *name.split("/"), shorthand.of_entry(name)))
    return any(map(sense.is_coded, row.codes)) or any(_is_plainly(sense, name) for name in (*names, key))


def is_the_result_of(sense: Drug | Thing, row: Reading) -> bool:
    """Whether a result is named for a procedure and for nothing more, unlike "Colonoscopy prep quality"."""
    if isinstance(sense, Drug) or sense.section != "procedures" or row.form or row.of_another:
        return False
    by_its_test = any(sense.is_named(test.name) for test in measurements.of(row.name, row.codes))
    return by_its_test or (
        sense.matches(row, (row.name,))
        and not any(one in phrase_key(row.name) for one in HEDGES)
        and confirms(sense, row)
    )


def _own_words(sense: Drug | Thing) -> str:
    return "".join(map(phrase_key, (sense.name, *(sense.spelt if isinstance(sense, Thing) else ()))))


def _is_plainly(thing: Thing, name: str) -> bool:
    """Figures, parts of the body and the names of its own kind are harmless too, as in "diabetic retinopathy"."""
    if not (around := thing.around(_without_acronyms(name)) or thing.around(name)):
        return False
    words, kindred = name_words(name), _own_words(thing)
    for start in range(len(words)):
        end, meanings = lexicon.phrases().longest(words, start)
        if any(isinstance(one, Thing) and one.section == thing.section for one in meanings):
            kindred += f" {' '.join(atoms_of(words[start:end]))} "

    def is_harmless(said: str, side: str) -> bool:
        listed = (one for one in (*_KEYS[side], *_KEYS["either-side"], *_sites()) if one in f" {said} ")
        known = kindred + "".join(listed) if said.strip() else ""
        return all(f" {one} " in known or not one.isalpha() for one in said.split())

    return is_harmless(_ADDING.split(around[0])[-1], "before") and is_harmless(_ANY_JOINT.split(around[1])[0], "after")


def _without_acronyms(name: str) -> str:
    """An acronym adds nothing to words that have its letters: "sensorineural hearing loss (SNHL)"."""

    def kept(found: re.Match[str]) -> str:
        initials = (word[0] for word in name[: found.start()].upper().split())
        spelt = re.search(".*".join(found[1]), name[: found.start()].upper())
        return "" if spelt and found[1][0] in initials else found[0]

    return _ACRONYM.sub(kept, name)


def qualifiers() -> list[str]:
    """All that can stand in a name beside a thing, and names no further thing."""
    lists = ("either-side", "before", "after", "adding", "qualifying", "hedges", "doubts")
    return [*(key for name in lists for key in _KEYS[name]), *_sites()]


@cache
def _sites() -> list[str]:
    return [phrase_key(word) for words in lexicon.sorts()[SITES].values() for word in words]


def is_history(row: Row) -> bool:
    """An active "history of pneumonia" is no pneumonia now."""
    return bool(_OPENING.match(row.name))


def is_an_episode(thing: Thing) -> bool:
    return phrase_key(thing.name) in _KEYS["episodes"]


def comes_in_episodes(thing: Thing, row: Row) -> bool:
    """A stroke that is still listed as active is no stroke of this year."""
    key = shorthand.of_entry(row.name)
    goes_on = " pregnancy " in key or " chronic " in key
    return is_an_episode(thing) or (not goes_on and bool(thing.lasts or any(one in key for one in _KEYS["events"])))


def is_recurrent(row: Row) -> bool:
    return any(one in shorthand.of_entry(row.name) for one in _KEYS["standing"])


def is_standing(thing: Thing, row: Row) -> bool:
    """Whether the entry may stand for many episodes, and not for one."""
    key = shorthand.of_entry(row.name)
    if is_history(row) or is_recurrent(row):
        return True
    an_event = thing.lasts or any(one in key for one in _KEYS["events"])
    return not an_event and (row.current or is_an_episode(thing))


def names_its_head(thing: Thing, row: Row) -> bool:
    """Words that no table lists confirm an entry only if they say what it is: a nerve block is a block."""
    if thing.section is not None or isinstance(row, Medication | Allergy):
        return True
    said = phrase_key(thing.name)
    return any(_head(name) in said for name in (row.name, *row.aliases))


def _head(name: str) -> str:
    words = map(phrase_key, _AFTER_THE_HEAD.split(_OPENING.sub("", name))[0].split())
    return next((one for one in reversed(list(words)) if one not in _SAYS_NOTHING), phrase_key(name))
