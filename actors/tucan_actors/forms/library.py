"""An org's forms and scenarios. Their content is stored by its hash, so a running form keeps its version."""

import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Literal

import anyio
from cachetools import LRUCache
from msgspec import Struct

from tucan_actors.forms import loading, scenario
from tucan_actors.forms.form import Form
from tucan_actors.records.database import Connection, Database
from tucan_contracts.errors import BadRequest, NotFound, TooLarge
from tucan_contracts.forms import MAX_FORM, FormEntry, ScenarioEntry, VoiceSettings
from tucan_contracts.plain_text import decoded

DEFAULT = "new-patient"

Sort = Literal["form", "scenario"]

_NAME = re.compile(r"\w[\w.-]{0,99}")
_HASH = re.compile("[0-9a-f]{32}")
_BY_NAME = "SELECT source FROM form_name JOIN form_source USING (org, digest) WHERE sort = $1 AND name = $2"


class Version(Struct, frozen=True):
    name: str
    form: str
    scenario: str = ""
    """These two are hashes."""


_parsed: LRUCache[tuple[str, Version], Form] = LRUCache(64)


@cache
def _shipped(sort: Sort) -> dict[str, str]:
    suffix, folder = ".json" if sort == "form" else ".yaml", files(__package__) / "shipped"
    return {
        one.name.removesuffix(suffix): one.read_text("utf-8") for one in folder.iterdir() if one.name.endswith(suffix)
    }


async def _source(connection: Connection, sort: Sort, name: str) -> str | None:
    if sort == "form" and _HASH.fullmatch(name):
        return await _kept(connection, name)
    return await connection.fetchval(_BY_NAME, sort, name) or _shipped(sort).get(name)


async def _kept(connection: Connection, digest: str) -> str | None:
    source: str | None = await connection.fetchval("SELECT source FROM form_source WHERE digest = $1", digest)
    return source


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:32]


async def _keep(connection: Connection, source: str) -> str:
    insert = "INSERT INTO form_source (digest, source) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await connection.execute(insert, digest := _digest(source), source)
    return digest


async def _name(connection: Connection, sort: Sort, name: str, source: str) -> None:
    if not _NAME.fullmatch(name) or _HASH.fullmatch(name):
        raise BadRequest(f"A {sort}'s name is 1 to 100 letters, digits, '.', '-' or '_', such as 'phq-9'.")
    await connection.execute(
        "INSERT INTO form_name (sort, name, digest) VALUES ($1, $2, $3)"
        " ON CONFLICT (sort, name, org) DO UPDATE SET digest = excluded.digest",
        *(sort, name, await _keep(connection, source)),
    )


async def _built(name: str, source: str, script: str | None = None, script_name: str = "") -> Form:
    form = await anyio.to_thread.run_sync(loading.parse, name, source)
    if script:
        scenario.apply(script_name, scenario.parse(script_name, script), form)
    return form


async def _sources(connection: Connection, sort: Sort) -> dict[str, str]:
    query = "SELECT name, source FROM form_name JOIN form_source USING (org, digest) WHERE sort = $1 ORDER BY name"
    return _shipped(sort) | {row[0]: row[1] for row in await connection.fetch(query, sort)}


def _entry(name: str, source: str, form: Form) -> FormEntry:
    questions = sum(item.is_question for item in form.items)
    return FormEntry(_digest(source), name, form.title[""], questions, form.notes)


async def add_form(connection: Connection, name: str | None, data: bytes) -> FormEntry:
    """Without a name it is not listed, and is known by its id alone."""
    if len(data) > MAX_FORM:
        raise TooLarge(f"A form may have at most {MAX_FORM // 2**20} MiB.")
    source = decoded(data)
    form = await _built(name or "form", source)
    if name is None:
        await _keep(connection, source)
        return _entry("", source, form)
    for script_name, script in (await _sources(connection, "scenario")).items():
        if (its := scenario.parse(script_name, script)).form == name and script not in _shipped("scenario").values():
            scenario.apply(script_name, its, form)
    await _name(connection, "form", name, source)
    return _entry(name, source, form)


async def add_scenario(connection: Connection, name: str, script: str) -> ScenarioEntry:
    entry = await _scenario(connection, name, script)
    await _name(connection, "scenario", name, script)
    return entry


async def _form_of(connection: Connection, name: str, script: str) -> tuple[str, str]:
    """A scenario that ships is written for the form that ships."""
    form = scenario.parse(name, script).form
    shipped = _shipped("form")[form] if script == _shipped("scenario").get(name) else None
    if not (source := shipped or await _source(connection, "form", form)):
        raise BadRequest(f"The scenario {name} is faulty: there is no form {form}. Add it with `tucan form add`.")
    return form, source


async def _scenario(connection: Connection, name: str, script: str) -> ScenarioEntry:
    form = await _built(*await _form_of(connection, name, script), script, name)
    return ScenarioEntry(name, form.name, form.title[""], form.language, scenario.parse(name, script).voice)


async def forms(connection: Connection) -> tuple[FormEntry, ...]:
    sources = await _sources(connection, "form")
    return tuple([_entry(name, source, await _built(name, source)) for name, source in sources.items()])


async def scenarios(connection: Connection, name: str | None = None) -> tuple[ScenarioEntry, ...]:
    """With a name, what an intake of that name would run, which may be a bare form."""
    if name is None:
        return tuple([await _scenario(connection, *one) for one in (await _sources(connection, "scenario")).items()])
    if script := await _source(connection, "scenario", name):
        return (await _scenario(connection, name, script),)
    form = await _built(name, await _bare(connection, name))
    return (ScenarioEntry(name, name, form.title[""], form.language, VoiceSettings()),)


async def _bare(connection: Connection, name: str) -> str:
    if not (source := await _source(connection, "form", name)):
        raise NotFound("No scenario or form has that name. `tucan scenario list` and `tucan form list` show them.")
    return source


async def current(database: Database, org: str, name: str) -> Version:
    """Of a scenario or else of a form. What ships is stored too, so that an upgrade leaves running forms alone."""
    async with database.connection(org) as connection:
        script = await _source(connection, "scenario", name)
        name, source = await _form_of(connection, name, script) if script else (name, await _bare(connection, name))
        return Version(name, await _keep(connection, source), await _keep(connection, script) if script else "")


async def load(database: Database, org: str, version: Version) -> Form:
    if (form := _parsed.get((org, version))) is None:
        async with database.connection(org) as connection:
            source, script = await _kept(connection, version.form), await _kept(connection, version.scenario)
        form = _parsed[org, version] = await _built(version.name, source or "", script)
    return form
