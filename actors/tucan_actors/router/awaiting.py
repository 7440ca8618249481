"""What the last reply left open, and whether the next words answer it."""

import re

from msgspec import Struct

from tucan_actors.forms import naming
from tucan_actors.language.numbers import cardinal, ordinal
from tucan_actors.language.self_corrections import corrected
from tucan_actors.language.small_talk import classify
from tucan_actors.language.words import split
from tucan_contracts.agents import Finding, Offered
from tucan_contracts.api import Proposal
from tucan_contracts.instead import Instead

_AROUND_A_CHOICE = frozenset(
    "the one number option slot please thanks ok okay yes i will would like take want book go with lets let 's do "
    "be thank you that perfect great lovely better best suits think um uh yeah sure just pick choose prefer have can "
    "could we her him them it then so she he they "
    "free available open time is fine good works sounds for me . , !".split()
)
_HOLD = re.compile(r"(?i)\bhold\b")
_WITH_A_REASON = re.compile(
    r"(?is)\s*(?:(?:(?:yes|approve)\W+)?override(?:\s*[:,-]|\s+because\b)"
    r"|(?:yes|approve)\W+(?:because|reason)\b|ja\W+(?:weil|grund)\b)\W*(\w.*)"
)
_WRONG = re.compile(
    r"(?i)\W*(?:no\W+)?(?:(?:that|this|it)(?:['’]s| is) )?(?:not right|incorrect|(?:the )?wrong(?: \w+)?)[\s.!]*"
)
_VERDICTS = {"approve": True, "approve it": True, "approved": True, "confirm": True, "genehmigen": True}
_VERDICTS |= {"reject": False, "reject it": False, "ablehnen": False}


class Awaiting(Struct, frozen=True, omit_defaults=True):
    """It lasts for one turn, and only while the patient stays the same."""

    patient_id: str | None
    proposals: tuple[Proposal, ...] = ()
    """A yes or a no is about the first, and only once that has been presented on its own."""
    singled_out: bool = False
    choices: tuple[str, ...] = ()
    resume: str = ""
    instead: Instead | None = None
    offered: Offered | None = None
    forms: dict[str, str] = {}

    @classmethod
    def after(cls, finding: Finding, patient_id: str | None) -> "Awaiting | None":
        presented = finding.proposals
        if not (presented or finding.choices or finding.resume or finding.forms):
            return None
        alone = len(presented) == 1 and not (finding.choices or finding.resume or _asks_more(finding))
        return cls(
            patient_id,
            presented,
            alone,
            finding.choices,
            finding.resume,
            finding.instead,
            finding.offered,
            dict(finding.forms),
        )

    def request_picked(self, text: str, small_talk: str | None) -> str | None:
        """What "the second one", "hold the second one" or a yes to a single choice asks for."""
        if (index := position(corrected(text), len(self.choices))) is not None:
            return self.choices[index]
        if self.offered and (index := position(_HOLD.sub("", text), len(self.offered.holds))) is not None:
            return self.offered.holds[index]
        return self.choices[0] if len(self.choices) == 1 and small_talk == "yes" and not self.proposals else None

    def form_picked(self, text: str, small_talk: str | None) -> str | None:
        index = 0 if len(self.forms) == 1 and small_talk == "yes" else position(text, len(self.forms))
        return naming.named(text, self.forms) if index is None else list(self.forms)[index]


def _asks_more(finding: Finding) -> bool:
    """Whether the reply has a question besides its proposal's own, which a yes could be the answer to."""
    (proposal,) = finding.proposals
    return finding.text.replace(proposal.summary, "").count("?") > (0 if proposal.warnings else 1)


def points_at_a_choice(text: str) -> bool:
    """Words such as "the first one" mean the list, so they must not be read as a new request for the first free."""
    words = split(text)
    return any(ordinal(words, index - 1) for index, one in enumerate(words) if index and one.text == "one")


def position(text: str, count: int) -> int | None:
    """The index that "the second one", "2" or "the last one" picks among so many."""
    every = split(text)
    words = [one for one in every if one.text not in _AROUND_A_CHOICE] or [
        one for one in every[-1:] if one.text == "one"
    ]
    if len(words) != 1 or (words[0].text == "one" and len(every) > 1 and every[-2].text not in ("number", "option")):
        return None
    if words[0].text == "earliest" and count:
        return 0
    found = (1, count) if words[0].text == "last" else ordinal(words, 0) or cardinal(words, 0)
    return found[1] - 1 if found and 0 < found[1] <= count else None


def verdict(text: str, small_talk: str | None) -> tuple[bool, str | None] | None:
    """Approval or rejection, with the reason for an override. Only a plain yes is a yes."""
    if "?" in text and small_talk not in ("no", "cancel"):
        return None
    if small_talk in ("yes", "no", "cancel"):
        return small_talk == "yes", None
    if (said := _VERDICTS.get(text.lower().strip(" .!"))) is not None:
        return said, None
    if _WRONG.fullmatch(text):
        return False, None
    match = _WITH_A_REASON.fullmatch(text)
    return (True, match[1].strip()) if match and classify(match[1]).kind is None else None
