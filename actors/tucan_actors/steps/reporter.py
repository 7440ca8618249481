"""Turns the results of a turn's tools into one reply."""

from itertools import pairwise

from tucan_bus.actor import Actor, serve_now
from tucan_contracts.agents import REPORT, Finding, Results
from tucan_contracts.api import PatientSummary


def heading_for(text: str, patient: PatientSummary | None) -> str:
    """Whose chart the text is from, unless it begins by saying so."""
    if not patient or text.startswith(patient.name):
        return ""
    return f"{patient.name} ({patient.birth_date}):" if patient.birth_date else f"{patient.name}:"


def _repeats(one: Finding, before: Finding) -> bool:
    """Both readings of a follow-up may find the same result."""
    same = bool(one.citations) and one.citations == before.citations and one.status == "answered"
    return same and one.text.rstrip(").") in before.text


def report(results: Results) -> Finding:
    """Says each thing once, and first whose chart it is from if that has just changed."""
    findings = results.findings
    # A chart that is opened and then summarized would give its banner twice.
    kept = [one for one, after in pairwise(findings) if not after.text.startswith(f"{one.text}\n")]
    kept += findings[-1:]
    kept = [one for one, after in pairwise(kept) if one.text == after.text or not _repeats(one, after)] + kept[-1:]
    body = Finding.joined([*kept[:1], *(one for before, one in pairwise(kept) if not _repeats(one, before))])
    patient = results.about
    if not patient or not (heading := heading_for(body.text, patient)):
        return body
    return Finding.joined([Finding(heading, (f"Patient/{patient.id}",), body.status), body])


ACTOR = Actor("step-reporter", [serve_now(REPORT, report)])
