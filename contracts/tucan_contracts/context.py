"""A turn's context, and the subjects through which it is built."""

import zlib
from datetime import datetime
from typing import Literal

from msgspec import DecodeError, Raw, Struct, field
from msgspec.json import Decoder, Encoder

from tucan_contracts.errors import Forbidden, Unavailable
from tucan_contracts.identity import Identity, ModelSettings, Org, checked_slug
from tucan_contracts.slices import Slice, SliceType, T
from tucan_contracts.subjects import Gather, Request

SliceState = Literal["ok", "forbidden", "failed", "held"]
"""`held` is a digest without its body, for an actor that has been sent it before."""
PatientSource = Literal["token", "turn", "text", "link", "metadata", "discussed"]

_NOTHING = Raw(b"{}")
_WORTH_PACKING, _WORTH_PACKING_ONCE = 1500, 16_000
_NO_CHECKSUM = -zlib.MAX_WBITS
_MOST_INFLATED = 2**26
_QUOTE = ord('"')
_to_base64, _from_base64 = Encoder().encode, Decoder(bytes).decode


class Session(Struct, frozen=True):
    id: str
    key: int
    """The session's row, which is unique across users."""
    vertical: str
    turns: int = 0
    work_revision: int = 0


class PatientLink(Struct, frozen=True):
    id: str
    source: PatientSource


class Situation(Struct, frozen=True, kw_only=True):
    """Who asks about whom, where and when: the part of a context that no adapter gives."""

    identity: Identity
    org: Org
    locale: str
    now: datetime
    session: Session | None = None
    patient: PatientLink | None = None
    model: ModelSettings | None = None
    spoken: bool = False
    call: str | None = None
    """The call whose operator delegated the turn. No request can claim one."""


class EncodedSlice(Struct, frozen=True, omit_defaults=True, gc=False):
    """A slice as it travels; only who reads it decodes it."""

    state: SliceState
    digest: str = ""
    body: Raw = field(default_factory=lambda: _NOTHING)  # msgspec can make no schema of a Raw as a default.
    """JSON. If large, a string with that JSON deflated, in base64: a context crosses the bus three times in a turn."""
    error: str = ""
    ms: float = 0.0
    cached: bool = False

    @classmethod
    def of(cls, body: bytes, digest: str, used_once: bool = False) -> "EncodedSlice":
        if len(body) < (_WORTH_PACKING_ONCE if used_once else _WORTH_PACKING):
            return cls("ok", digest, Raw(body))
        return cls("ok", digest, Raw(_to_base64(zlib.compress(body, 2, _NO_CHECKSUM))))

    @property
    def packed(self) -> bytes | None:
        return _from_base64(self.body) if memoryview(self.body)[0] == _QUOTE else None

    @property
    def json(self) -> bytes:
        return bytes(self.body) if (packed := self.packed) is None else inflate(packed)


def inflate(packed: bytes) -> bytes:
    """What would be longer than any slice is cut short, and so is no JSON."""
    return zlib.decompressobj(_NO_CHECKSUM).decompress(packed, _MOST_INFLATED)


class TucanContext(Struct, frozen=True):
    situation: Situation
    slices: dict[str, EncodedSlice]
    patient_exists: bool = False
    """An id that names no one must not read as a chart with nothing in it."""
    edition: str = ""
    """Two contexts have the same only if the chart, the role and the day are the same. Empty if that is not known."""

    def encoded(self, kind: SliceType[T]) -> EncodedSlice:
        """The slice, or an error if it was not read: a failure must never look like an empty list."""
        found = self.slices.get(kind.name)
        if found is not None and found.state == "ok":
            return found
        if found is not None and found.state == "forbidden":
            raise Forbidden(f"The {self.situation.identity.role} role may not read {kind.name}.")
        raise Unavailable(f"The {kind.name} slice could not be read.")

    def __getitem__(self, kind: SliceType[T]) -> Slice[T]:
        try:
            return kind.decoder.decode(self.encoded(kind).json)
        except (DecodeError, UnicodeError, RecursionError, zlib.error):  # An org's own adapter may send anything.
            raise Unavailable(f"The {kind.name} slice could not be read.") from None


class SliceQuery(Struct, frozen=True, omit_defaults=True, gc=False):
    """What every adapter needs."""

    identity: Identity
    timezone: str
    today: str
    patient_id: str | None
    revisions: dict[str, int]
    """By resource type for the patient's chart, and by `/` and type for the org's shared resources."""
    session: Session | None = None
    now: datetime | None = None
    held: bool = False
    """The asker has the chart's slices as they are, so their digests are enough."""


class Renewal(Struct, frozen=True):
    situation: Situation
    edition: str
    """Of the context that the asker holds; empty if none."""


class RowsQuery(Struct, frozen=True, omit_defaults=True):
    """A slice without its limit, or just some series or resources of it."""

    situation: Situation
    series: tuple[str, ...] = ()
    refs: tuple[str, ...] = ()
    """An Encounter also selects the rows that were recorded at it."""
    skip: int = 0
    """Rows to pass over; the answer is one page, and its `omitted` counts those after it."""


BUILD_CONTEXT = Request("context.build", Situation, TucanContext, timeout=20, repeatable=True)
RENEW_CONTEXT = Request("context.renew", Renewal, TucanContext, timeout=20, repeatable=True)
GATHER_SLICES = Gather("slices", SliceQuery, EncodedSlice)


def all_rows(kind: SliceType[T], replaced_by: str | None = None) -> Request[RowsQuery, EncodedSlice]:
    """From the adapter or, given an org's slug, from that org's replacement for it."""
    suffix = f".{checked_slug(replaced_by)}" if replaced_by else ""
    return Request(f"adapter.{kind.name}{suffix}", RowsQuery, EncodedSlice)


def gather_own_slices(org: str) -> Gather[SliceQuery, EncodedSlice]:
    """Where an org's replacements for adapters listen, so that they hear of no other org's turns."""
    return Gather(f"slices.{checked_slug(org)}", SliceQuery, EncodedSlice)
