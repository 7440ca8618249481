"""An org's templates, over those that come with TUCAN."""

import re
from functools import cache
from importlib.resources import files

from anyio import to_thread
from msgspec import convert
from msgspec.structs import replace

from tucan_actors.documents import templating
from tucan_actors.records.database import Connection
from tucan_contracts.documents import Template, TemplateEntry, Templates
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import Identity, Role

ROLES: frozenset[Role] = frozenset({"admin", "clinician"})
MOST_TEMPLATES = 200

_NAME = re.compile(r"[^\W_]+(-[^\W_]+)*")
_LONGEST_NAME = 60


def name_of(said: str) -> str:
    """ "Sick note" and `sick_note` are both `sick-note`."""
    return "-".join(said.lower().replace("_", " ").strip("\"'“” ").split())


def admit(who: Identity) -> None:
    who.require(ROLES, "use templates")


@cache
def _shipped() -> tuple[TemplateEntry, ...]:
    found = []
    for file in (files(__package__) / "shipped").iterdir():
        name, language, _ = file.name.split(".")
        entry = {"name": name, "language": language, "source": file.read_text("utf-8"), "own": False}
        found.append(convert(entry, TemplateEntry))
    return tuple(found)


async def find(connection: Connection, name: str | None) -> Templates:
    """Those of one name with their source, or all without."""
    name = name and name_of(name)
    query = "SELECT name, language, source, true FROM document_template WHERE name = coalesce($1, name)"
    own = [TemplateEntry(*row) for row in await connection.fetch(query, name and name.replace("\0", " "))]
    entries = {(one.name, one.language): one for one in (*_shipped(), *own) if name in (None, one.name)}
    return Templates(tuple(one if name else replace(one, source="") for _, one in sorted(entries.items())))


async def checked(connection: Connection, template: Template) -> Template:
    name = name_of(template.name)
    if not _NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        raise BadRequest(f"A template's name is up to {_LONGEST_NAME} letters, digits and hyphens, such as recall.")
    if await connection.fetchval("SELECT count(*) FROM document_template WHERE name <> $1", name) >= MOST_TEMPLATES:
        raise BadRequest(f"An org may have at most {MOST_TEMPLATES} templates.")
    return Template(name, (await to_thread.run_sync(templating.check, name, template.source)).source, template.language)


async def save(connection: Connection, template: Template) -> None:
    await connection.execute(
        "INSERT INTO document_template (name, language, source) VALUES ($1, $2, $3)"
        " ON CONFLICT (org, name, language) DO UPDATE SET source = excluded.source",
        *(template.name, template.language, template.source),
    )
