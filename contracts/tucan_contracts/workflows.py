"""What tools and the router ask of the workflows actor."""

from typing import Literal

from msgspec import Raw, Struct

from tucan_contracts.agents import Finding, SmallTalk
from tucan_contracts.api import SessionMetadata
from tucan_contracts.context import Situation, TucanContext
from tucan_contracts.subjects import Request

Heard = Literal["whole", "part", "none"]
"""How much of the waiting question reached the person."""
UNSEEN = -1
"""In place of a question's number: the person has not been put the one that waits."""


class Beginning(Struct, frozen=True):
    context: TucanContext
    workflow: str
    state: Raw
    once: str = ""


class Continuation(Struct, frozen=True):
    """For the latest workflow that a tool began for the context's session and patient."""

    context: TucanContext
    answer: str | None = None
    """Without one, a waiting step asks again."""
    once: str = ""
    """With the same key, a second request gets the first one's reply."""


class Words(Struct, frozen=True, omit_defaults=True):
    """A turn for the workflow that serves the session's vertical, which the first one begins."""

    context: TucanContext
    workflow: str
    turn_id: str
    text: str
    small_talk: SmallTalk | None = None
    seen: int = 0
    """The `question` of the last progress that reached the person."""
    interrupted: bool = False
    doubtful: bool = False
    metadata: SessionMetadata | None = None
    events: str | None = None
    addressed: bool = False
    """In a transcribing vertical: the words are for TUCAN."""
    locale: str | None = None
    """Unlike the context's, absent until someone has chosen one."""


class Progress(Struct, frozen=True, omit_defaults=True):
    finding: Finding
    question: int = 0
    """Numbers what the workflow now waits for; 0 once it has ended."""
    passed: bool = False
    """The words were not for the workflow, and the finding is what it still asks."""


BEGIN_WORKFLOW = Request("workflows.begin", Beginning, Finding, timeout=90)
CONTINUE_WORKFLOW = Request("workflows.continue", Continuation, Finding, timeout=90)
CANCEL_WORKFLOW = Request("workflows.cancel", Situation, bool)
"""Ends what a `Continuation` would continue, and says whether there was such a workflow."""
CONVERSE = Request("workflows.converse", Words, Progress, timeout=590)
"""Safe to repeat under one turn id."""
