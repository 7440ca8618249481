"""The conditions of relatives."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, Annotation, Concept, Element, Quantity, Range, notes_of, tidy
from tucan_actors.fhir.parties import coded_relation
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Condition(Element, frozen=True):
    code: Concept = NO_CONCEPT
    contributed_to_death: bool = False
    onset_age: Quantity | None = None
    onset_string: str = ""
    onset_range: Range | None = None
    note: tuple[Annotation, ...] = ()


class FamilyMemberHistory(Resource, frozen=True):
    date: str = ""
    relationship: Concept = NO_CONCEPT
    condition: tuple[_Condition, ...] = ()
    deceased_boolean: bool = False
    deceased_age: Quantity | None = None
    deceased_date: str = ""
    note: tuple[Annotation, ...] = ()


def _age(age: Quantity | None) -> str:
    in_years = age and age.value is not None and (age.code or age.unit).lower() in ("a", "y", "yr", "year", "years")
    return f"{age.comparator}{age.value}" if age and in_years else tidy(str(age or ""))


@source(FamilyMemberHistory)
def relatives(record: FamilyMemberHistory, read: Reader) -> Iterator[rows.FamilyCondition]:
    relative = coded_relation(record.relationship) or record.relationship.label.lower()
    for one in record.condition:
        yield rows.FamilyCondition(
            **read.basics(one.code, record.date),
            current=True,
            relative=relative,
            onset=_age(one.onset_age) or tidy(str(one.onset_range or one.onset_string)),
            deceased=record.deceased_boolean,
            died=_age(record.deceased_age),
            until=read.date(record.deceased_date),
            note=notes_of((*one.note, *record.note)),
            fatal=one.contributed_to_death,
        )


@adapter(slices.FAMILY_HISTORY, relatives)
def project(chart: Chart) -> Sequence[rows.FamilyCondition]:
    return chart[relatives]
