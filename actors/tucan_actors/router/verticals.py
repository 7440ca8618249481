"""The registry of verticals."""

from typing import Literal

from msgspec import Struct

from tucan_actors import datafiles
from tucan_contracts.errors import BadRequest, Conflict


class Vertical(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    entity: str
    served_by: Literal["specialist", "supervisor", "workflow"]
    agent: str
    needs_patient: bool = False
    """Its workflow begins only once a chart is open."""
    transcribes: bool = False
    """Its words are a transcript of a room, unless they are addressed to TUCAN."""


VERTICALS = datafiles.load(__package__, "verticals.yaml", dict[str, Vertical])


def resolve(asked: str | None, of_session: str | None) -> str:
    if asked and asked not in VERTICALS:
        raise BadRequest(f"There is no such vertical. The verticals are: {', '.join(VERTICALS)}.")
    if asked and of_session and asked != of_session:
        raise Conflict(f"This session belongs to the vertical {of_session}. Start a new session for {asked}.")
    return asked or of_session or next(iter(VERTICALS))
