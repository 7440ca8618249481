"""Allergies and intolerances, and the assertion that there are none."""

from collections.abc import Iterable

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    Annotation,
    Concept,
    Element,
    Period,
    Quantity,
    in_words,
    names_of,
    notes_of,
    tidy,
)
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices

_SEVERITIES = ("severe", "moderate", "mild")


class _Reaction(Element, frozen=True):
    substance: Concept = NO_CONCEPT
    manifestation: tuple[Concept, ...] = ()
    description: str = ""
    severity: str = ""
    note: tuple[Annotation, ...] = ()


class _Extension(Element, frozen=True):
    url: str = ""
    value_codeable_concept: Concept = NO_CONCEPT
    extension: tuple["_Extension", ...] = ()


class AllergyIntolerance(Resource, frozen=True):
    extension: tuple[_Extension, ...] = ()
    clinical_status: Concept = NO_CONCEPT
    type: str = ""
    category: tuple[str | None, ...] = ()
    criticality: str = ""
    code: Concept = NO_CONCEPT
    onset_date_time: str = ""
    recorded_date: str = ""
    onset_string: str = ""
    onset_age: Quantity | None = None
    onset_period: Period = NO_PERIOD
    last_occurrence: str = ""
    reaction: tuple[_Reaction, ...] = ()
    note: tuple[Annotation, ...] = ()


def _notes(reaction: _Reaction) -> tuple[Annotation, ...]:
    """A description may say more than the names of the signs."""
    names = ", ".join(names_of(reaction.manifestation)).lower()
    says_more = names and tidy(reaction.description).lower() not in names
    return (Annotation(text=reaction.description), *reaction.note) if says_more else reaction.note


@source(AllergyIntolerance)
def allergies(record: AllergyIntolerance, read: Reader) -> Iterable[rows.Allergy | rows.NoneKnown]:
    # This extension stands in for the code, and is how a converted C-CDA says "not allergic to X".
    risk = {
        part.url: part.value_codeable_concept
        for extension in record.extension
        if extension.url.endswith("/allergyintolerance-substanceExposureRisk")
        for part in extension.extension
    }
    code = risk.get("substance", record.code)
    doubt = "refuted" if risk.get("exposureRisk", NO_CONCEPT).among({"no-known-reaction-risk"}) else record.doubt
    status = "refuted" if doubt == "refuted" else record.clinical_status.among({"active", "inactive", "resolved"})
    over = "" if status == "active" else status
    basics = read.basics(code, record.onset_date_time, record.onset_period.start, record.recorded_date)
    if (asserted := placeholder("allergies", code, basics, not over)) is not None:
        return asserted
    substances = tuple(reaction.substance for reaction in record.reaction)
    basics["codes"] += tuple(code for substance in substances for code in substance.codes)
    reactions = (name for r in record.reaction for name in names_of(r.manifestation) or (tidy(r.description),) if name)
    return [
        rows.Allergy(
            **basics,
            status=over or doubt,
            current=not over,
            criticality=record.criticality,
            substances=tuple(name for name in names_of(substances) if name.lower() not in basics["name"].lower()),
            reactions=tuple(dict.fromkeys(reactions)),
            severity=next((level for level in _SEVERITIES if any(r.severity == level for r in record.reaction)), ""),
            categories=tuple(filter(None, record.category)),
            intolerance=record.type == "intolerance",
            confirmed=record.confirmed,
            when_in_words=in_words(record.onset_string, record.onset_age),
            last_reaction=read.date(record.last_occurrence)[:10],
            note=notes_of((*record.note, *(note for reaction in record.reaction for note in _notes(reaction)))),
        )
    ]


@adapter(slices.ALLERGIES, allergies, *EMPTY_SECTIONS)
def project(chart: Chart) -> list[rows.Allergy]:
    """The most dangerous first."""
    return sorted(
        chart[allergies], key=lambda row: (not row.current, row.criticality != "high", row.severity != "severe")
    )
