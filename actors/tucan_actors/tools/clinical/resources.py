"""FHIR read and search, for what no slice covers."""

from typing import Annotated
from urllib.parse import parse_qs

import msgspec

from tucan_actors.language.lexicon import Reference
from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Text, tool
from tucan_contracts.agents import Finding
from tucan_contracts.records import FoundResources

MOST_CHARACTERS = 6000


class _Identity(msgspec.Struct, rename="camel"):
    resource_type: str
    id: str


def _shown(ctx: ToolContext, found: FoundResources) -> Finding:
    parts: list[Finding] = []
    room = MOST_CHARACTERS
    for body in found.bodies:
        if parts and len(body) > room:
            break
        resource = msgspec.json.decode(body, type=_Identity)
        text = body if len(body) <= room else f"{body[:room]}… {ctx.say('resource-cut')}"
        parts.append(Finding(text, (f"{resource.resource_type}/{resource.id}",)))
        room -= len(body)
    if found.total > len(parts):
        parts.append(Finding(ctx.say("cut-short", count=found.total - len(parts))))
    return Finding.joined(parts, "\n") if parts else Finding(ctx.say("no-resource"))


@tool("clinical", examples=["read Observation/a1c-3"], allows="open")
async def read_resource(ctx: ToolContext, reference: Annotated[Reference, "Such as Observation/123"]) -> Finding:
    """One FHIR resource of the open chart, as JSON."""
    kind, _, id = reference.value.partition("/")

    async def answer() -> Finding:
        return _shown(ctx, await ctx.services.resources(kind, id, {}))

    return await wording.guarded(ctx, kind, answer)


@tool("clinical", examples=["search the FHIR resources", "find nutrition orders or specimens"])
async def search_resources(
    ctx: ToolContext,
    query: Annotated[Text, "Type?name=value&... with code, category, status, date (ge, le, gt, lt), _content, _count"],
) -> Finding:
    """A FHIR search in the open chart, newest first. Only for what the other tools do not cover."""
    kind, _, parameters = query.strip().partition("?")

    async def answer() -> Finding:
        return _shown(ctx, await ctx.services.resources(kind, None, parse_qs(parameters)))

    return await wording.guarded(ctx, kind, answer)
