"""All that a resource of any type says in words and codes, for a search of the whole chart."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct

from tucan_actors.fhir.datatypes import Concept, tidy
from tucan_actors.fhir.parties import RelatedPerson
from tucan_actors.fhir.resource import understood
from tucan_actors.language import stems
from tucan_actors.language.terms import drugs, measurements
from tucan_actors.search.attachments import text_of, text_of_html
from tucan_actors.search.passages import SEMANTIC_TAG, Passage, passages_of

# Who, where and how it is filed. A category such as "laboratory" would be found in every second resource.
_SAYS_NOTHING = frozenset(
    "resourceType id meta identifier status clinicalStatus verificationStatus lifecycleStatus achievementStatus intent "
    "class subject patient encounter context author authenticator attester custodian requester "
    "recorder asserter performer participant resultsInterpreter location serviceProvider managingOrganization "
    "provider facility informationSource result hasMember referenceRange interpretation dataAbsentReason "
    "name telecom address period issued date".split()
)
_ONLY = {"Claim": ("insurance",), "Composition": ("section",)}
_WITH_CATEGORY = ("CarePlan", "Consent", "Flag")
_NAMES = ("code", "vaccineCode", "medicationCodeableConcept", "medicationReference", "type", "category", "description")
_PROSE = ("text", "description", "title", "conclusion", "comment", "patientInstruction", "contentString", "summary")
_LABELS = ("display", "name", "valueString", "onsetString")
_ITEM_END = re.compile(r"(?<=[,;])\s+")
_LONGEST_QUOTE = 200

parse = msgspec.json.Decoder(float_hook=str).decode


class Said(Struct, frozen=True, eq=False, gc=False):
    """A name, or a sentence under its heading."""

    heading: str
    parts: tuple[str, ...]
    """The items of a long list, whose words do not belong together."""
    offers: tuple[frozenset[str], ...]
    """For each part, and last for the heading."""
    keys: frozenset[str]
    is_prose: bool

    def quote(self, found: int) -> str:
        """A long list is cut to the item, but keeps its opening and any "denies" before the item."""
        parts = list(self.parts)
        if sum(map(len, parts)) > _LONGEST_QUOTE:
            kept = [i in (0, found) or (i < found and stems.denies(part)) for i, part in enumerate(parts)]
            parts = [part if kept[i] else "…" for i, part in enumerate(parts) if kept[i] or kept[i - 1]]
        return ": ".join(filter(None, (self.heading, " ".join(parts))))


class Wording:
    """Reads many resources. A chart repeats itself, so each element and sentence is read once."""

    def __init__(self, linked: Mapping[str, bytes]) -> None:
        self._linked = linked
        self._elements: dict[tuple[str, bytes], tuple[Said, ...]] = {}
        self._sentences: dict[Passage, Said] = {}

    def of(self, kind: str, elements: Mapping[str, Raw]) -> tuple[Said, ...]:
        """Its own name comes first."""
        if kind == "RelatedPerson":
            return _relative(elements)
        names = _ONLY.get(kind) or [name for name in elements if name not in _SAYS_NOTHING]
        found: list[Said] = []
        for name in sorted(names, key=lambda name: name not in _NAMES):
            if name in elements and name != "text" and (name != "category" or kind in _WITH_CATEGORY):
                key = name, bytes(elements[name])
                if (said := self._elements.get(key)) is None:
                    said = self._elements[key] = tuple(self._within(name, parse(key[1])))
                found += said
        # A generated narrative only repeats the rest.
        narrative = parse(elements["text"]) if "text" in elements and kind not in _ONLY else None
        if isinstance(narrative, dict) and (narrative.get("status") == "additional" or not found):
            found += self._prose(text_of_html(str(narrative.get("div", ""))))
        return tuple(found)

    def _within(self, name: str, value: Any) -> Iterator[Said]:
        if isinstance(value, list):
            for item in value:
                yield from self._within(name, item)
        elif isinstance(value, str):
            if name in _PROSE or name in _LABELS:
                yield from self._prose(value) if name in _PROSE or len(value) > 100 else [_label(value)]
        elif isinstance(value, dict):
            yield from self._structure(name, value)

    def _structure(self, name: str, value: dict[str, Any]) -> Iterator[Said]:
        if "coding" in value or (value.keys() == {"text"} and name != "note"):
            concept = concept_of(value)
            if (concept.names or (concept.codes and name != "category")) and not _is_a_known_test(concept):
                yield _label(concept.name, *concept.names[1:], codes=concept.codes)
        elif name == "section":
            # With entries, the narrative repeats them, even those that were made in error.
            if not value.get("entry") and isinstance(narrative := value.get("text"), dict):
                yield from self._prose(text_of_html(str(narrative.get("div", ""))), str(value.get("title") or ""))
            yield from self._within(name, value.get("section"))
        elif name == "insurance" and isinstance(coverage := value.get("coverage"), dict) and coverage.get("display"):
            yield _label(f"Insurance: {coverage['display']}")
        elif name in ("component", "item") and (answer := answer_of(value)):
            asked = concept_of(value.get("code"))
            if not _is_a_known_test(asked) or "valueQuantity" not in value:
                yield _label(f"{asked.name or value.get('text', '')} = {answer}")
        elif isinstance(value.get("data"), str):
            yield from self._prose(text_of(str(value.get("contentType") or ""), value["data"]))
        elif body := self._linked.get(link_of(name, value)):
            target = parse(body)
            yield from self._within("", target if "data" in target else [target.get("code"), target.get("ingredient")])
        else:
            for inner, item in value.items():
                if inner not in _SAYS_NOTHING or inner == "name":
                    yield from self._within(inner, item)

    def _prose(self, text: str, title: str = "") -> Iterator[Said]:
        for passage in passages_of(text, title):
            if (said := self._sentences.get(passage)) is None:
                sentence = SEMANTIC_TAG.sub("", passage.text)
                parts = tuple(_ITEM_END.split(sentence)) if len(sentence) > 100 else (sentence,)
                offers = tuple(_offered(part) for part in (*parts, passage.heading))
                said = self._sentences[passage] = Said(passage.heading, parts, offers, frozenset().union(*offers), True)
            yield said


def _relative(elements: Mapping[str, Raw]) -> tuple[Said, ...]:
    if not (person := understood(msgspec.json.encode(elements), RelatedPerson)) or not person.active:
        return ()
    return (_label(str(person)),)


def link_of(name: str, value: Mapping[str, Any]) -> str:
    """The address of a drug or of a note's text, where that is a resource of its own."""
    link = value.get("reference") if name == "medicationReference" else value.get("url") if name == "attachment" else ""
    return link.replace("urn:uuid:", "Binary/") if isinstance(link, str) else ""


def answer_of(holder: Mapping[str, Any]) -> str:
    """A result or an answer in words, without which "Influenza A RNA" could be read as found."""
    for answer in holder.get("answer") or [holder]:
        for name, value in answer.items() if isinstance(answer, dict) else ():
            if name == "valueQuantity" and isinstance(value, dict):
                return f"{value.get('comparator') or ''}{value.get('value', '')} {value.get('unit') or ''}".strip()
            if name.startswith("value") and value is not None:
                concept = {"coding": [value]} if name == "valueCoding" else value
                return concept_of(concept).name if isinstance(value, dict) else tidy(str(value))
    return ""


def concept_of(value: Any) -> Concept:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(value, Concept, strict=False)
    return Concept(text=str(value.get("text") or "") if isinstance(value, dict) else "")


def _is_a_known_test(concept: Concept) -> bool:
    """Its code says which test it is, so an HbA1c is no mention of hemoglobin."""
    return any(code.startswith("loinc|") and code in measurements.by_code() for code in concept.codes)


def _label(name: str, *aliases: str, codes: tuple[str, ...] = ()) -> Said:
    families = (code[:end] for code in codes if code.startswith("icd10|") for end in range(7, len(code)))
    keys = frozenset((*codes, *families)).union(*map(_offered, (name, *aliases)))
    return Said("", (SEMANTIC_TAG.sub("", tidy(name)),), (keys, frozenset()), keys, False)


def _offered(text: str) -> frozenset[str]:
    text = SEMANTIC_TAG.sub("", text)
    return stems.offered(drugs.without_salts(text) if "ium" in text.lower() else text)
