"""What `tucan doctor` checks. One failure hides only the checks that depend on it."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Literal

from tucan_actors import registry
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus import tokens
from tucan_bus.bus import Bus
from tucan_bus.settings import Settings, from_environment, home, load
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import ModelSettings
from tucan_deploy.hosted import speech_actors
from tucan_deploy.stack import nats_server, postgres, programs
from tucan_deploy.stack.home import Home
from tucan_deploy.stack.liveness import unanswered
from tucan_voice.providers.registry import configured

_UNGUARDED_TABLES = """
    SELECT c.relname FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attname = 'org'
    WHERE c.relnamespace = 'tucan'::regnamespace AND c.relkind IN ('r', 'p') AND NOT row_security_active(c.oid)
    ORDER BY 1
"""


@dataclass(frozen=True)
class Check:
    verdict: Literal["ok", "note", "FAIL"]
    name: str
    detail: str


async def checks(org: str | None) -> AsyncIterator[Check]:
    try:
        settings = load()
    except TucanError as error:
        for check in (*_programs(None), Check("FAIL", "settings", str(error))):
            yield check
        return
    for check in _programs(settings):
        yield check
    yield Check("ok", "settings", f"from {', '.join(_sources())}")
    for part in (_bus(settings), _database(settings, org)):
        async for check in part:
            yield check


def _sources() -> Iterator[str]:
    if home().exists():
        yield str(home())
    yield from (f"TUCAN_{name.upper()}" for name in from_environment())


def _programs(settings: Settings | None) -> Iterator[Check]:
    """Only those that the local stack would start."""
    folder = Home(home())
    generated = folder.generated()
    for name, setting, own_url, find in (
        ("nats-server", "nats_url", nats_server.url, programs.nats_server),
        ("postgres", "database_url", postgres.url, lambda: postgres.program(folder)),
    ):
        url = getattr(settings, setting) if settings else from_environment().get(setting)
        if url is None or (generated and url == own_url(generated)):
            try:
                program = find()
                yield Check("ok", name, f"{programs.version(program)} at {program}")
            except TucanError as error:
                yield Check("FAIL", name, str(error))


async def _bus(settings: Settings) -> AsyncIterator[Check]:
    try:
        async with Bus.connect(settings) as bus:
            limit = bus.nats.max_payload
            silent = await unanswered(bus.nats, list(registry.ACTORS))
            mute = await unanswered(bus.nats, speech_actors())
    except TucanError as error:
        yield Check("FAIL", "NATS", str(error))
        return
    if limit < nats_server.MAX_PAYLOAD:
        yield Check("note", "NATS", f"max_payload is {limit:,} bytes. Set it to 8MB, or large charts will not fit.")
    else:
        yield Check("ok", "NATS", "answers")
    if silent:
        yield Check("FAIL", "actors", f"no replica of {', '.join(silent)}. Start one with `tucan run ACTOR`.")
    else:
        yield Check("ok", "actors", f"all {len(registry.ACTORS)} answer")
    yield _speech(mute)


def _speech(mute: list[str]) -> Check:
    try:
        providers = ", ".join(configured())
    except TucanError as error:
        return Check("FAIL", "speech", str(error))
    if not speech_actors():
        return Check("note", "speech", "the voice extra is not installed, so there are no calls.")
    if mute:
        return Check("note", "speech", f"calls need `tucan run {' '.join(mute)}`.")
    return Check("ok", "speech", f"both actors answer; providers: {providers}")


async def _database(settings: Settings, org: str | None) -> AsyncIterator[Check]:
    name = "database"
    try:
        async with Database.open(settings.database_url) as database:
            yield Check("ok", name, "answers, and its schema is current")
            if tables := [row[0] for row in await database.fetch("", _UNGUARDED_TABLES)]:
                yield Check("FAIL", "row-level security", f"not in force on {', '.join(tables)}")
            else:
                yield Check("ok", "row-level security", "in force on every table of clinic data")
            if org is not None:
                name = "org"
                await orgs.get(database, org)
                yield await _login(settings, org)
            model = await orgs.model_of(database, org) or settings.model
    except TucanError as error:
        yield Check("FAIL", name, str(error))
        return
    yield await _model(model)


async def _login(settings: Settings, org: str) -> Check:
    if await nats_server.accepts(settings.nats_url, *tokens.org_login(settings.secret, org)):
        return Check("ok", "org", f"NATS takes the login of {org}")
    return Check("FAIL", "org", f"NATS does not take the login of {org}. `tucan org login {org}` sets it up.")


async def _model(model: ModelSettings | None) -> Check:
    if model is None:
        return Check("note", "model", "none is set, so only direct questions are answered. See `tucan model`.")
    from tucan_actors.model.probe import probe

    found, which = await probe(model), f"{model.name} at {model.url}"
    works = [way for way, able in (("native", found.native), ("schema", found.schema)) if able]
    if not found.reachable:
        return Check("FAIL", "model", f"{which} does not answer. {found.problem}".strip())
    if not works:
        return Check("FAIL", "model", f"{which} answers, but cannot call tools. {found.problem}".strip())
    if model.tool_calls not in works:
        advice = f"Run `tucan model set` again with --tool-calls {works[0]}."
        return Check("FAIL", "model", f"{which} cannot call tools with --tool-calls {model.tool_calls}. {advice}")
    better = "; native works too" if works[0] != model.tool_calls else ""
    return Check("ok", "model", f"{which} can call tools with --tool-calls {model.tool_calls}{better}")
