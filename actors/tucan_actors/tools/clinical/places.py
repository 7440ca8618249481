"""Where in a chart a named thing can stand, and which entries there are that thing."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from tucan_actors.language.lexicon import Term
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools.clinical import naming
from tucan_contracts import slices
from tucan_contracts.rows import Condition, Medication, Row, Study
from tucan_contracts.slices import SliceType

Place = Literal["allergies", "medications", "conditions", "immunizations", "procedures", "family-history", "devices"]
Sense = Drug | Thing

# For each place: the slices searched, and the sections of the terminology that can stand there.
PLACES: dict[Place, tuple[tuple[SliceType[Any], ...], tuple[str, ...]]] = {
    "conditions": ((slices.CONDITIONS,), ("conditions",)),
    "procedures": ((slices.PROCEDURES, slices.IMAGING, slices.REPORTS, slices.CONDITIONS), ("procedures",)),
    "medications": ((slices.MEDICATIONS,), ("drugs",)),
    "immunizations": ((slices.IMMUNIZATIONS,), ("vaccines",)),
    "devices": ((slices.DEVICES, slices.PROCEDURES, slices.CONDITIONS), ("devices",)),
    "allergies": ((slices.ALLERGIES,), ("allergens", "drugs")),
    "family-history": ((slices.FAMILY_HISTORY,), ("conditions",)),
}
_WITHOUT = re.compile(r"(?i) without [^,;]*?(?=[,;]| with |$)")
"""In the display of a code: "osteoporosis without current pathological fracture"."""


def place_of(term: Term, topic: Place | None) -> tuple[Place, Sense] | None:
    """The first place, or the given one, in which some sense of the term can stand."""
    for place in [topic] if topic else PLACES:
        searched, sections = PLACES[place]
        if place == "procedures" and not topic and is_a_drug_or_a_procedure(term):
            continue
        for sense in sorted(term.senses, key=lambda sense: isinstance(sense, Drug) and not sense.ingredients):
            if isinstance(sense, Drug):
                if "drugs" in sections and (not sense.by_purpose or topic == "medications"):
                    return place, sense
            elif sense.section in sections or (sense.slices and _stands_in(sense, place, searched, topic)):
                return place, sense
    return None


def is_a_drug_or_a_procedure(term: Term) -> bool:
    """As "spiro" is."""
    drug = any(isinstance(one, Drug) and one.ingredients for one in term.senses)
    return drug and any(isinstance(one, Thing) and one.section == "procedures" for one in term.senses)


def _stands_in(thing: Thing, place: Place, searched: Sequence[SliceType[Any]], topic: Place | None) -> bool:
    if topic == "family-history":
        return not thing.slices.isdisjoint({"conditions", "family-history"})
    own = searched[:3] if place == "procedures" else searched[:1]
    return any(kind.name in thing.slices for kind in own) and (place != "family-history" or topic is not None)


def matches(sense: Sense, row: Row) -> bool:
    names = naming.names_of(row)
    if isinstance(sense, Drug):
        purposes = (sense.by_purpose, *sense.purposes) if sense.by_purpose else ()
        prescribed_for_it = any(phrase_key(one) in phrase_key(row.reason) for one in purposes)
        return prescribed_for_it or sense.includes(naming.drug_in(row))
    if isinstance(row, Medication):  # Calcichew is calcium.
        names = tuple(map(drugs.without_salts, (*names, *naming.drug_in(row).ingredients)))
    else:
        names = naming.written_out(row)
    if isinstance(row, Condition) and not any("without" in name for name in sense.spelt):
        names = tuple(name if name not in row.aliases else _WITHOUT.sub("", name) for name in names)
    return sense.matches(row, (*names, f"{row.site} {row.modality}") if isinstance(row, Study) else names)
