"""What is not quite the thing asked for. A name that does not match proves little, and one that does may mislead."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language import stems
from tucan_actors.language.terms import drugs, shorthand
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools.clinical.naming import drug_in, names_of, sites_in, things_in, written_out
from tucan_actors.tools.clinical.other_lists import is_of_a_relative
from tucan_actors.tools.clinical.partial_names import HEDGES, is_hedged
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Allergy, Medication, Procedure, Reading, Report, Row
from tucan_contracts.slices import SliceType

_NARROW_NO_KIND = frozenset(
    phrase_key("acute chronic on of history unspecified nos disorder finding left right mild moderate severe").split()
)
_MISUSE = ("abuse", "misuse", "dependence", "use disorder", "overdose", "toxicity")
_MAY_MENTION: tuple[SliceType[Any], ...] = (
    slices.CONDITIONS,
    slices.ALLERGIES,
    slices.MEDICATIONS,
    slices.PROCEDURES,
    slices.FLAGS,
    slices.SOCIAL_HISTORY,
    slices.REPORTS,
    slices.LABS,
)


def given_for_its_purpose(drug: Drug, rows: Sequence[Row]) -> list[Row]:
    """Diazepam for a seizure disorder is no anticonvulsant by class, and yet a seizure drug."""
    said = ((row, phrase_key(f"{row.reason} {getattr(row, 'dose', '')}")) for row in rows)
    return [row for row, key in said if any(phrase_key(one) in key for one in drug.purposes)]


def same_family(drug: Drug, allergies: Sequence[Row]) -> list[Row]:
    """Asked about amoxicillin, a penicillin allergy must come before the word "no"."""
    return [row for row in allergies if row.current and drug.families & drug_in(row).families]


def by_class_alone(drug: Drug, rows: Sequence[Row]) -> list[Row]:
    """An entry for "statin" may be atorvastatin."""
    each = ((row, drug_in(row)) for row in rows if drug.ingredients)
    return [row for row, one in each if one.classes and not one.ingredients and one.classes <= drug.classes]


def wider(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """Entries that may be the thing without saying so: "diabetes mellitus" when type 2 was asked for."""

    def takes_it_in(row: Row) -> bool:
        if not thing.parent:
            return _is_a_wider_name(thing, row.name)
        above = thing.parent.matches(row, written_out(row)) or bool(thing.parent.parent and wider(thing.parent, [row]))
        above = above or (thing.section == "conditions" and _is_a_wider_name(thing, row.name))
        return above and not any(one.matches(row, written_out(row)) for one in thing.rivals)

    return [row for row in rows if takes_it_in(row) and not thing.excludes_name(row.name)]


@lru_cache(20_000)
def _is_a_wider_name(thing: Thing, name: str) -> bool:
    key = shorthand.of_entry(name)
    named = [one for one in things_in(key) if one.section == thing.section]
    takes_it_in = bool(named) and all(one.is_named(thing.name) and not one.excludes_name(thing.name) for one in named)
    return takes_it_in and not _is_of_another_kind(thing, key, named)


def _is_of_another_kind(thing: Thing, key: str, named: Sequence[Thing]) -> bool:
    """A wrist fracture is related to a hip fracture, and is no wider name for it."""
    own, other = (sites_in(name) for name in (thing.name, key))
    if own and other and own.isdisjoint(other):  # Nor is an ankle X-ray one for a chest X-ray.
        return True
    accounted = {word for one in (thing, *named) for name in one.spelt for word in phrase_key(name).split()}
    further = set(key.split()) - accounted - _NARROW_NO_KIND
    return any(phrase in key for phrase in thing.see) and any(map(str.isalpha, further))


def is_akin(thing: Thing, row: Row) -> bool:
    """Whether the entry is what the thing is a kind of."""
    return bool(thing.parent and (thing.parent.matches(row, written_out(row)) or is_akin(thing.parent, row)))


def in_other_words(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """Entries with all the words of one of its names, in any order or spelling: "chronic neck pain" is chronic pain."""
    spelt = (name for name in thing.spelt if len(name) > 3 and phrase_key(name) not in thing.vague)
    # One word's kin are too many: not every replacement is an arthroplasty.
    names = [keys for name in spelt if (keys := stems.wanted(name)) and (len(keys) > 1 or stems.is_plain(name))]
    named = (row for row in rows if any(map(_offered(row.name).issuperset, names)))
    return [row for row in named if not (thing.excludes_name(row.name) or is_hedged(thing, row, False, False))]


@lru_cache(4096)
def _offered(name: str) -> frozenset[str]:
    return stems.offered(f"{name} {shorthand.of_entry(name)}")


def vaguely_named(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """A "cath" may be a cardiac catheterization."""
    named = (row for row in rows if any(key in phrase_key(row.name) for key in thing.vague))
    return [row for row in named if not thing.excludes_name(row.name)]


def sharing_a_word(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """The latest of each procedure or result that has a telling word of its names: a "smear" may be a Pap smear."""
    telling = frozenset().union(*map(stems.telling, thing.spelt))
    named = (row for row in rows if isinstance(row, Procedure | Reading))
    found = [row for row in named if not telling.isdisjoint(stems.offered(row.name))]
    return [*latest_of_each(found)[:3]]


def counted_with(drug: Drug, rows: Sequence[Row]) -> list[Row]:
    """Prednisone is no immunosuppressant by class, and yet one to a clinician."""
    return [row for row in rows if drug.see and drug.see & (drug_in(row).classes | drug_in(row).ingredients)]


def misuse_of(drug: Drug, problems: Sequence[Row]) -> list[Row]:
    """An "opioid history" is more than the prescriptions."""
    named = (row for row in problems if phrase_key(drug.name) in phrase_key(row.name))
    return [row for row in named if any(phrase_key(one) in phrase_key(row.name) for one in _MISUSE)]


def in_another_form(drug: Drug, row: Row) -> bool:
    """Flovent is no Flonase, and an IUD is no pill."""
    forms = drugs.forms_of(" ".join(names_of(row))) if drug.form and isinstance(row, Medication) else frozenset()
    return bool(forms) and drug.form not in forms


def mentions(ctx: ToolContext, thing: Thing, beyond_the_context: Sequence[Row]) -> list[Row]:
    """Rows elsewhere that name the thing, such as a drug that is prescribed for it."""
    rows = (*ctx.rows_if_read(*_MAY_MENTION), *beyond_the_context)
    said = [(row, text) for row in rows for text in _texts(row) if text]
    texts = {text for _, text in said}
    stating = {text for text in texts if thing.is_named(text) and not thing.excludes_name(text)}
    hinting = {text for text in texts if points_to(thing, text)}
    # A drug for the other type of diabetes says nothing of this one.
    kept = (row for row, text in said if text in stating or (text in hinting and not isinstance(row, Medication)))
    return list(dict.fromkeys(kept))


def growths(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """A neoplasm that is not said to be benign may be a further cancer."""
    sites = [name.removesuffix("cancer") for name in thing.spelt if name.endswith("cancer")]
    names = [stems.wanted(site + growth) for site in sites for growth in ("neoplasm", "tumor", "tumour")]
    named = (row for row in rows if any(keys and keys <= stems.offered(row.name) for keys in names))
    return [row for row in named if not thing.excludes_name(row.name)]


def points_to(thing: Thing, text: str) -> bool:
    return any(hint in phrase_key(text) for hint in thing.see)


def bears_its_name(thing: Thing, row: Row) -> bool:
    """As the patient's own, and not as a relative's."""
    texts = () if is_of_a_relative(row) else (*_texts(row), *written_out(row)[len(names_of(row)) :])
    return any(thing.is_named(text) and not thing.excludes_name(text) for text in texts)


def _texts(row: Row) -> Sequence[str]:
    """All the words of a row that may name a problem. Of a finding, only those sentences that deny nothing."""
    if isinstance(row, Reading):
        return (row.name, row.value) if row.kind != "lab" else () if row.numeric else (row.value,)
    if isinstance(row, Report):
        return _undenied(row.conclusion)
    if isinstance(row, Procedure):
        return (row.name, row.reason, *_undenied(row.outcome))
    more = row.reactions if isinstance(row, Allergy) else (row.stop_reason,) if isinstance(row, Medication) else ()
    return (row.name, row.reason, *more)


def _undenied(finding: str) -> list[str]:
    return [one for one in finding.split(". ") if one and not any(hedge in phrase_key(one) for hedge in HEDGES)]
