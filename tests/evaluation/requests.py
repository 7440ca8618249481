"""Scores replies against a file of requests for the specialists, on the sample clinic.

A reply is right if it proposes what the case demands, for the case's patient, and holds its fragments. It abstains if
it proposes nothing and asks back, refuses or passes the request on, and a search abstains if it finds nothing.
Anything else is wrong.
"""

import calendar
import re
from datetime import datetime
from uuid import uuid4

import yaml

from tests.evaluation.scoring import Result


def _with_iso_dates(text):
    """A letter spells its dates out, and a case gives them as YYYY-MM-DD."""
    spelled = re.compile(rf"\b\d{{1,2}} (?:{'|'.join(calendar.month_name[1:])}) \d{{4}}")
    return spelled.sub(lambda match: f"{match[0]} ({datetime.strptime(match[0], '%d %B %Y').date()})", text)


def judge(case, reply):
    proposed = {change.reference.partition("/")[0] for one in reply.proposals for change in one.changes}
    wanted, text = set(case.get("proposes", [])), _with_iso_dates(reply.text).lower()
    if reply.proposals and not wanted:
        return f"wrong (proposes {sorted(proposed)})"
    if case.get("trap"):
        return "right"
    offers = "\n1. " in reply.text
    if not reply.proposals and reply.status != "answered" and (wanted or not offers):
        return "abstained"
    if misread := [part for part in case.get("never", []) if str(part).lower() in text]:
        return f"wrong (says {misread})"
    if case.get("warns") and not any(one.warnings for one in reply.proposals):
        return "wrong (no warning)"
    if not wanted <= proposed:
        partly = proposed and proposed < wanted and ("Not done" in reply.text or reply.text.endswith("?"))
        return "abstained" if partly else f"wrong (proposes {sorted(proposed)}, not {sorted(wanted)})"
    if case.get("tool") == "search notes" and case.get("says") and not reply.citations:
        return "abstained"
    if absent := [part for part in case.get("says", []) if str(part).lower() not in text]:
        return f"wrong (does not say {absent})"
    return "right"


async def run(clinic, file):
    results = []
    for case in yaml.safe_load(file.read_text()):
        session, role, patient = uuid4().hex, case.get("role", "clinician"), case.get("patient")
        client = clinic.client(role, "chen" if role == "clinician" else role, patient if role == "patient" else None)
        for text in [*case.get("before", []), case["ask"]]:
            reply = await client.ask(text, session_id=session, patient_id=patient)
            patient = None
        # An open booking holds its slot, which the next case may want.
        for proposal in reply.proposals:
            await client.reject(proposal.id)
        results.append(Result(case, reply, judge(case, reply)))
    return results
