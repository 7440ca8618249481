"""Consents and advance directives."""

from collections.abc import Iterator

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, NO_REFERENCE, Concept, Element, Period, Reference, tidy
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices

_POLICIES = {"optin": "permit", "optinr": "permit", "optout": "deny", "optoute": "deny"}
_KINDS = {
    "adr": "Advance directive",
    "acd": "Advance directive",
    "dnr": "Do not resuscitate",
    "hcd": "Health care directive",
    "polst": "POLST",
    "npp": "Notice of privacy practices",
    "patient-privacy": "Privacy consent",
}
"""FHIR's codes for a scope or category, which often come without their words."""


class _Actor(Element, frozen=True):
    reference: Reference = NO_REFERENCE


class _Provision(Element, frozen=True):
    type: str = ""
    actor: tuple[_Actor, ...] = ()
    period: Period = NO_PERIOD
    action: tuple[Concept, ...] = ()
    code: tuple[Concept, ...] = ()
    provision: tuple["_Provision", ...] = ()


class Consent(Resource, frozen=True):
    scope: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    date_time: str = ""
    policy_rule: Concept = NO_CONCEPT
    provision: _Provision = _Provision()


@source(Consent)
def consents(record: Consent, read: Reader) -> Iterator[rows.Consent]:
    def said(decision: str, rule: _Provision) -> str:
        what = ", ".join(concept.label for concept in (*rule.code, *rule.action))
        who = ", ".join(read.name(actor.reference) or actor.reference.reference for actor in rule.actor)
        return tidy(f"{decision} {what} {who and f'({who})'}")

    rule = record.provision
    kinds = (_KINDS.get(concept.label, concept.label) for concept in (*record.category, record.scope))
    name = ", ".join(dict.fromkeys(filter(None, kinds)))
    yield rows.Consent(
        **read.basics(name, record.date_time, rule.period.start),
        until=read.date(rule.period.end),
        status=record.status,
        current=record.status == "active",
        # R4 gives the base decision by its policy rule, although many producers put it in the root provision.
        decision=said(rule.type or _POLICIES.get(record.policy_rule.among(_POLICIES), ""), rule),
        provisions=tuple(said(exception.type, exception) for exception in rule.provision),
    )


@adapter(slices.CONSENTS, consents)
def project(chart: Chart) -> list[rows.Consent]:
    return chart.expiring(consents)
