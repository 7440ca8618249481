"""What tools ask of the workflows actor."""

from msgspec import Raw, Struct

from tucan_contracts.agents import Finding
from tucan_contracts.context import TucanContext
from tucan_contracts.subjects import Request


class Beginning(Struct, frozen=True):
    context: TucanContext
    workflow: str
    state: Raw


class Continuation(Struct, frozen=True):
    """For the workflow of the context's session and patient."""

    context: TucanContext
    answer: str | None = None
    """Without one, a waiting step asks again."""


BEGIN_WORKFLOW = Request("workflows.begin", Beginning, Finding, timeout=90)
CONTINUE_WORKFLOW = Request("workflows.continue", Continuation, Finding, timeout=90)
