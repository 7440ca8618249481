"""Scores replies against a file of cases.

A reply is right if it cites what the case demands and nothing that the case does not allow, holds the case's
fragments, and begins with its verdict. It abstains if it asks back or passes the request on. Anything else is wrong.
"""

import re
from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from uuid import uuid4

import yaml

from tucan_contracts.api import TurnReply

FOLDER = Path(__file__).parent
CHARTS = FOLDER / "charts.ndjson"

_DENIES = re.compile(r"(?i)\A(reading “[^.]*\.\s)?(no|not|nothing)\b|nothing recorded|not recorded")


@dataclass(frozen=True)
class Result:
    case: dict
    reply: TurnReply
    verdict: str

    @property
    def is_everyday(self):
        return not (self.case.get("trap") or self.case.get("pass_on"))

    def __str__(self):
        said = " / ".join([*self.case.get("before", []), self.case["ask"]])
        answer = self.reply.status if self.verdict == "abstained" else self.reply.text[:400]
        return f"{self.verdict}: {said!r} -> {answer!r}"


def judge(case, reply):
    if reply.status != "answered" or reply.agent == "trivial-bypass":
        return "abstained"
    if case.get("pass_on"):
        return "wrong"
    cited = {citation.reference for citation in reply.citations}
    allowed = [*case.get("cites", []), *case.get("may_cite", []), "Patient/*"]
    if missing := set(case.get("cites", [])) - cited:
        return f"wrong (does not cite {sorted(missing)})"
    if extra := {reference for reference in cited if not any(fnmatch(reference, pattern) for pattern in allowed)}:
        return f"wrong (cites {sorted(extra)})"
    if absent := [part for part in case.get("says", []) if str(part).lower() not in reply.text.lower()]:
        return f"wrong (does not say {absent})"
    denies = bool(_DENIES.search(reply.text))
    if case.get("verdict") in ("no", "nothing") and not denies:
        return "wrong (does not deny)"
    if case.get("verdict") == "yes" and reply.text.startswith("No"):
        return "wrong (denies)"
    return "right"


async def run(clinic, file):
    results = []
    for case in yaml.safe_load(file.read_text()):
        session, patient = uuid4().hex, case.get("patient")
        for text in [*case.get("before", []), case["ask"]]:
            reply = await clinic.ask(text, session_id=session, patient_id=patient)
            patient = None
        results.append(Result(case, reply, judge(case, reply)))
    return results


def report(results):
    everyday = Counter(result.verdict.split()[0] for result in results if result.is_everyday)
    traps = Counter(result.verdict.split()[0] for result in results if not result.is_everyday)
    misses = [r for r in results if r.verdict.startswith("wrong") or (r.is_everyday and r.verdict != "right")]
    return "\n".join([f"everyday: {dict(everyday)}; traps: {dict(traps)}", *map(str, misses)])
