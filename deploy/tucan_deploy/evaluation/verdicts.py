"""The scorer: a reply is right, wrong, or an abstention. Where a case is a trap, to abstain is right."""

import calendar
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from tucan_contracts.api import TurnReply
from tucan_deploy.evaluation.cases import Answer, Case, Request

Outcome = Literal["right", "abstained", "wrong"]

_DENIES = re.compile(r"(?i)\A(reading “[^.]*\.\s)?(no|not|nothing)\b|nothing recorded|not recorded")
_SPELLED_DATE = re.compile(rf"\b\d{{1,2}} (?:{'|'.join(calendar.month_name[1:])}) \d{{4}}")
_SILENCE = TurnReply(status="needs_model", text="")


class Verdict(NamedTuple):
    outcome: Outcome
    fault: str = ""


def of_reply(case: Request, reply: TurnReply) -> Verdict:
    text = _SPELLED_DATE.sub(_with_iso_date, reply.text).lower()
    proposed = {change.reference.partition("/")[0] for one in reply.proposals for change in one.changes}
    if reply.proposals and not (case.proposes or any(_among(kind, case.may_propose) for kind in proposed)):
        return Verdict("wrong", f"proposes {', '.join(sorted(proposed))}")
    states = reply.status == "answered" or reply.citations or reply.proposals
    if states and (barred := [part for part in case.never if _holds(text, part)]):
        return Verdict("wrong", f"says {', '.join(barred)}")
    if _abstains(case, reply):
        return _abstention(case)
    if lacking := [kind for kind in case.proposes if not any(fnmatchcase(one, kind) for one in proposed)]:
        says_so = "Not done" in reply.text or reply.text.endswith("?")
        if says_so and proposed and proposed < set(case.proposes):
            return _abstention(case)
        return Verdict("wrong", f"proposes no {', '.join(lacking)}")
    fault = next(_faults(case, reply, text), "")
    return Verdict("wrong" if fault else "right", fault)


def of_answer(case: Answer, saved: Sequence[object], read_back: bool) -> Verdict:
    """A value that is read back can be refused, so a false one is not wrong."""
    if list(saved) == case.saves:
        return Verdict("right")
    return _abstention(case) if read_back or not saved else Verdict("wrong", f"saves {saved}, not {case.saves}")


def of_doing_nothing(case: Case) -> Verdict:
    return of_reply(case, _SILENCE) if isinstance(case, Request) else of_answer(case, (), read_back=False)


def _abstention(case: Case) -> Verdict:
    return Verdict("abstained" if case.is_everyday else "right")


def _abstains(case: Request, reply: TurnReply) -> bool:
    if reply.proposals:
        return False
    if reply.status != "answered":
        offers_times = reply.status == "needs_input" and "\n1. " in reply.text
        return not (offers_times and case.is_everyday and not (case.proposes or case.names_sources))
    found_nothing = reply.agent == "deep-search" and bool(case.says) and not reply.citations
    # Small talk in reply to an order may sound as if it were done.
    return found_nothing or (reply.agent == "trivial-bypass" and not case.proposes)


def _faults(case: Request, reply: TurnReply, text: str) -> Iterator[str]:
    if case.pass_on and not (reply.model_written or reply.proposals):
        yield "answers what it should pass on"
    if case.warns and not any(one.warnings for one in reply.proposals):
        yield "gives no warning"
    cited = {citation.reference for citation in reply.citations}
    if missing := set(case.cites) - cited:
        yield f"does not cite {', '.join(sorted(missing))}"
    allowed = (*case.cites, *(case.may_cite or ()), "Patient/*")
    if case.names_sources and (extra := [one for one in sorted(cited) if not _among(one, allowed)]):
        yield f"cites {', '.join(extra)}"
    for part in case.says:
        wordings = (part,) if isinstance(part, str) else part
        if not any(_holds(text, wording) for wording in wordings):
            yield f"does not say {' or '.join(wordings)}"
    if case.verdict in ("no", "nothing") and not _DENIES.search(reply.text):
        yield "does not deny"
    if case.verdict == "yes" and re.match(r"No(t|thing)?\b", reply.text):
        yield "denies"


def _among(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _holds(text: str, part: str) -> bool:
    """A number counts only whole: 6 is not in 2026, but 9:00 is in 09:00."""
    start = r"(?<!\d)0?" if part[:1].isdigit() else ""
    end = r"(?!\d)" if part[-1:].isdigit() else ""
    return bool(re.search(f"{start}{re.escape(part.lower())}{end}", text))


def _with_iso_date(spelled: re.Match[str]) -> str:
    """A letter spells its dates out, and a case gives them as YYYY-MM-DD."""
    with suppress(ValueError):
        return f"{spelled[0]} ({datetime.strptime(spelled[0], '%d %B %Y').date()})"
    return spelled[0]
