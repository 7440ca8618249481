"""Searches, and quotes what was found with its dates."""

from collections.abc import Iterator
from typing import Annotated

from tucan_actors.language.periods import Period
from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import question
from tucan_actors.tools.search import topics
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Forbidden, Refusal, TucanError
from tucan_contracts.search import SEARCH_NOTES, FoundPassages, Hit, NoteQuery, Source


@command(
    "search",
    writes=False,
    accepts=topics.is_a_search,
    examples=["search her notes for chest pain", "did anyone mention a fall", "what do the notes say about sleep"],
)
async def search_notes(
    ctx: ToolContext,
    topic: Annotated[Text | None, "A few words to look for"] = None,
    period: Period | None = None,
    exact: Annotated[bool, "Only these very words"] = False,
    *,
    searching: bool = False,
    otherwise: topics.Otherwise | None = None,
) -> Finding:
    """Quotes the passages of this patient's notes and letters that have the words, or are close to them in meaning."""
    if not ctx.situation.patient:
        raise Forbidden("No chart is open.")
    return await _search(ctx, ctx.situation.patient.id, topic, period, exact)


@command(
    "search",
    writes=False,
    needs_patient=False,
    accepts=topics.is_a_search,
    examples=["what is our policy on late cancellations", "search the knowledge base for needlestick injury"],
)
async def search_knowledge(
    ctx: ToolContext,
    topic: Annotated[Text | None, "A few words to look for"] = None,
    exact: Annotated[bool, "Only these very words"] = False,
    *,
    searching: bool = False,
) -> Finding:
    """Quotes the clinic's own policies, protocols and guidelines, which are about no one patient."""
    return await _search(ctx, None, topic, None, exact)


async def _search(
    ctx: ToolContext, patient_id: str | None, said: str | None, period: Period | None, exact: bool
) -> Finding:
    area = "notes" if patient_id else "knowledge"
    if not (topic := topics.bare(said or "")):
        resume = "search the notes for" if patient_id else "search the knowledge base for"
        return question(ctx.say("search-for-what"), resume)
    first, last = (period.first, period.last) if period else (None, None)
    synonyms = () if exact else topics.synonyms(topic)
    query = NoteQuery(ctx.situation.identity, patient_id, topic, synonyms, not exact, first, last)
    try:
        found = await ctx.services.bus.request(SEARCH_NOTES, query)
    except Refusal:
        raise
    except TucanError as error:
        return Finding(ctx.say(f"search-{area}-failed", why=error), status="failed", incomplete=True)
    about = {"topic": topic, "during": wording.during(ctx, period), "count": found.searched}
    if found.hits:
        lead = ctx.say(f"search-{area}-{'found' if found.hits[0].exact else 'only-close'}", **about)
    else:
        lead = ctx.say(f"search-{area}-{'nothing' if found.searched or found.unreadable else 'none'}", **about)
    parts = [
        Finding(lead),
        *(_quoted(ctx, hit, found.hits[0].exact) for hit in found.hits),
        *_limits(ctx, found, exact),
    ]
    return Finding.joined(parts, "\n")


def _quoted(ctx: ToolContext, hit: Hit, among_exact: bool) -> Finding:
    source = hit.source
    heading = (
        f", {wording.inert(hit.heading)}" if hit.heading and hit.heading != source.title[: len(hit.heading)] else ""
    )
    remarks = [ctx.say("search-close")] if among_exact and not hit.exact else []
    if hit.earlier:
        days = [_day(ctx, one) for one in hit.earlier]
        if hit.repeats > len(days):
            days.insert(-1, "…")
        remarks.append(ctx.say("search-repeated", count=hit.repeats, days=", ".join(days)))
    quote = wording.quoted(hit.quote)
    text = f"- {_named(ctx, source)}{heading}: {quote}" + (f" ({'; '.join(remarks)})" if remarks else "")
    return Finding(text, tuple(one.reference for one in (source, *hit.earlier)))


def _limits(ctx: ToolContext, found: FoundPassages, exact: bool) -> Iterator[Finding]:
    if found.more:
        yield Finding(ctx.say("search-more"))
    if found.unreadable:
        sources = found.unreadable_sources
        names = [_named(ctx, one) for one in sources] + ["…"] * (found.unreadable > len(sources))
        text = ctx.say("search-unreadable", count=found.unreadable, names="; ".join(names))
        yield Finding(text, tuple(one.reference for one in sources), incomplete=True)
    if found.model_missing and not exact:
        yield Finding(ctx.say("search-no-model"), incomplete=True)
    if found.behind:
        yield Finding(ctx.say("search-behind"), incomplete=not exact)


def _named(ctx: ToolContext, source: Source) -> str:
    status = f" ({ctx.say.word(source.status)})" if source.status else ""
    return f"{_day(ctx, source)}, {wording.inert(source.title) or source.reference}{status}"


def _day(ctx: ToolContext, source: Source) -> str:
    return source.day or ctx.say("search-undated")
