"""What other actors ask of the search actor."""

from datetime import date

from msgspec import Struct

from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Request

LONGEST_QUERY = 300
QUOTE_MARKS = "«»"
"""Around the words of a note in a reply, which so can be told from the rest in later turns."""


class NoteQuery(Struct, frozen=True, omit_defaults=True):
    identity: Identity
    patient_id: str | None
    """None for the clinic's knowledge."""
    text: str
    synonyms: tuple[str, ...] = ()
    """Other terms that count as the text itself."""
    by_meaning: bool = True
    first: date | None = None
    last: date | None = None


class Source(Struct, frozen=True, omit_defaults=True):
    reference: str
    title: str
    day: str
    status: str = ""
    """Such as `preliminary` or `superseded`."""


class Hit(Struct, frozen=True):
    source: Source
    heading: str
    quote: str
    exact: bool
    """It has every term of the query, or of a synonym."""
    repeats: int = 0
    """How many earlier notes have the words that matched."""
    earlier: tuple[Source, ...] = ()
    """The latest few of those, and the first."""


class FoundPassages(Struct, frozen=True):
    hits: tuple[Hit, ...]
    more: bool
    searched: int
    unreadable: int
    """How many notes have no text that can be read."""
    unreadable_sources: tuple[Source, ...]
    behind: bool
    """Some notes are not indexed yet, and were searched by exact term only."""
    model_missing: bool


class Backlog(Struct, frozen=True):
    org: str
    rebuild: bool = False
    """Drop what the index holds of this org, and queue all its charts."""
    only: str | None = None
    """A chart to put before the others, which are left for later."""


class Progress(Struct, frozen=True):
    charts_left: int
    model_missing: bool


SEARCH_NOTES = Request("search.notes", NoteQuery, FoundPassages, timeout=90)
CATCH_UP = Request("search.catch-up", Backlog, Progress, timeout=300)
"""Works on an org's backlog, and answers when that is done or after a few seconds."""

# The search actor passes each request on to its index process.
INDEX_SEARCH = Request("search-index.notes", NoteQuery, FoundPassages, SEARCH_NOTES.timeout)
INDEX_CATCH_UP = Request("search-index.catch-up", Backlog, Progress, CATCH_UP.timeout)
