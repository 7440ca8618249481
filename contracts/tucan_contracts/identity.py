"""Who is asking, and for which clinic."""

import re
from collections.abc import Collection
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

from tucan_contracts.errors import BadRequest, Forbidden

Role = Literal["clinician", "staff", "patient", "guest", "admin"]

_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]{0,62}")


def checked_slug(slug: str) -> str:
    """The slug, if it is safe as one token of a subject."""
    if not _SLUG.fullmatch(slug):
        raise BadRequest("An org's slug is 1 to 63 lower-case letters, digits, '-' or '_', such as 'riverside'.")
    return slug


class Identity(Struct, frozen=True, omit_defaults=True):
    org: str
    user: str
    role: Role
    patient_id: str | None = None
    """The one chart that a user in the patient role may read."""

    def require(self, roles: Collection[str], doing: str) -> None:
        if self.role not in roles:
            raise Forbidden(f"The {self.role} role may not {doing}.")


class ModelSettings(Struct, frozen=True, omit_defaults=True):
    """An OpenAI-compatible chat endpoint."""

    url: str
    name: str
    tool_calls: Literal["native", "schema"] = "native"
    key_variable: str = "TUCAN_MODEL_KEY"
    """The environment variable that holds the key, which so stays out of the database and the audit trail."""
    context_tokens: int = 4000
    """The share of a prompt that the chart may take."""
    timeout: float = 120.0
    """The longest silence, in seconds, to accept from the server."""


class Org(Struct, frozen=True, omit_defaults=True):
    slug: str
    name: str
    timezone: str
    own_slices: tuple[str, ...] = ()
    """Those that its own actors give, in place of the built-in adapters."""
    has_ehr: bool = False
    erasures: int = 0

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))


class Credentials(Struct, frozen=True):
    """All that a program needs to call TUCAN: its org's NATS login, and one user's token."""

    url: str
    user: str
    password: str
    inbox_prefix: str
    token: str
