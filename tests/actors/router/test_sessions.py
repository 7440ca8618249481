import asyncio
import dataclasses
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta
from urllib.parse import urlsplit

import msgspec
import pytest

from tests import fhir
from tests.clinic import NOW
from tests.scripted_model import STALL, ScriptedModel, says
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.router import actor as router
from tucan_actors.router import ledger, verticals
from tucan_bus import host, tokens
from tucan_bus.bus import Bus
from tucan_contracts import api
from tucan_contracts.api import AuditQuery, TurnReply
from tucan_contracts.errors import BadRequest, Cancelled, Conflict, TimedOut, Unavailable
from tucan_contracts.identity import Identity, ModelSettings

pytestmark = pytest.mark.anyio

FOR_THE_MODEL = "compose a poem about the sea"
CANCELLED = Cancelled("The turn was cancelled.")
NO_DATABASE = Unavailable("The database does not answer.")


class Model(ScriptedModel):
    """Holds turns open."""

    hung_up = None

    def hold(self):
        """The events that say that the model was asked, and that let it answer."""
        asked, release = asyncio.Event(), asyncio.Event()
        self.steps.append(lambda request: asked.set() or [release, *says("The sea is wide.")])
        return asked, release

    def stall(self):
        asked, self.hung_up = asyncio.Event(), asyncio.Event()
        self.steps.append(lambda request: asked.set() or [STALL])
        return asked

    async def _answer(self, reader, writer):
        await super()._answer(reader, writer)
        if self.hung_up:
            self.hung_up.set()


class Cable:
    """A way to the database that a test can cut or freeze."""

    def __init__(self, url):
        self.target, self.ends, self.is_cut, self.flowing = urlsplit(url), [], False, asyncio.Event()
        self.flowing.set()

    @asynccontextmanager
    async def database(self):
        async with await asyncio.start_server(self._join, "127.0.0.1", 0) as server:
            netloc = f"{self.target.netloc.rpartition('@')[0]}@127.0.0.1:{server.sockets[0].getsockname()[1]}"
            async with Database.open(self.target._replace(netloc=netloc).geturl()) as database:
                yield database

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            end.close()

    async def _join(self, reader, writer):
        if self.is_cut:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection(self.target.hostname, self.target.port)
        self.ends += writer, far_writer
        await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))

    async def _pass(self, reader, writer):
        with suppress(ConnectionError, RuntimeError):
            while data := await reader.read(2**16):
                await self.flowing.wait()
                writer.write(data)
        writer.close()


@dataclasses.dataclass
class Replica:
    """A router whose `turn` subject has a name of its own, so that a test chooses which one gets a turn."""

    clinic: object
    name: str
    bus: Bus
    cable: Cable

    def send(self, turn_id, text="hello", session_id="s"):
        token = tokens.sign(self.clinic.settings.secret, Identity(self.clinic.slug, "doc", "clinician"))
        body = msgspec.json.encode(api.TurnRequest(text, session_id=session_id, turn_id=turn_id))

        async def ask():
            subject = f"tucan.api.{self.clinic.slug}.{self.name}"
            message = await self.clinic.nats.request(subject, body, 60, headers={"Authorization": f"Bearer {token}"})
            return msgspec.json.decode(message.data, type=TurnReply)

        return asyncio.create_task(ask())

    async def queue(self, turn_id):
        """Returns once the turn has its place in line."""
        sent = self.send(turn_id)
        while turn_id not in await statuses(self.clinic):
            pass
        return sent

    async def die(self):
        self.cable.cut()
        await self.bus.nats.close()


@pytest.fixture
async def model(clinic):
    async with Model.serving() as model:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
        yield model


@pytest.fixture
async def replicas(clinic):
    async with AsyncExitStack() as held:

        async def start(name):
            cable = Cable(clinic.settings.database_url)
            database = await held.enter_async_context(cable.database())
            bus = await held.enter_async_context(Bus.connect(clinic.settings))
            actor = router.router_actor(bus, database, lambda: NOW, None)
            turn, *others = actor.routes
            routes = [dataclasses.replace(turn, contract=dataclasses.replace(api.TURN, name=name))]
            routes += [route for route in others if not isinstance(route.contract, api.Api)]
            hosted = [dataclasses.replace(actor, routes=routes)]
            await held.enter_async_context(host.hosting(bus, hosted, clinic.settings.secret))
            return Replica(clinic, name, bus, cable)

        yield await start("turn-a"), await start("turn-b")


@pytest.fixture
def short_lease(monkeypatch):
    monkeypatch.setattr(ledger, "LEASE", timedelta(seconds=0.75))


async def statuses(clinic):
    return {entry.turn_id: entry.status for entry in await clinic.client().audit(AuditQuery(limit=100))}


async def in_order_of_finishing(clinic):
    query = "SELECT id FROM turn WHERE finished IS NOT NULL ORDER BY finished"
    return [row["id"] for row in await clinic.database.fetch(clinic.slug, query)]


def ended(error, turn_id, agent="", session_id="s"):
    return msgspec.structs.replace(TurnReply.of(error, turn_id, session_id), agent=agent)


async def test_turns_sent_together_run_in_the_order_of_sending(clinic):
    ids = [f"t{number}" for number in range(30)]

    await asyncio.gather(*(clinic.ask("hello", session_id="s", turn_id=id) for id in ids))

    assert await in_order_of_finishing(clinic) == ids


async def test_turns_run_in_order_across_replicas_while_other_sessions_go_on(clinic, model, replicas):
    a, b = replicas
    asked, release = model.hold()
    turns = [a.send("t0", FOR_THE_MODEL)]
    await asked.wait()
    for number, replica in enumerate((b, a, b, b, a), 1):
        turns.append(await replica.queue(f"t{number}"))
    await b.send("elsewhere", session_id="other")

    release.set()

    assert [reply.status for reply in await asyncio.gather(*turns)] == ["answered"] * 6
    assert await in_order_of_finishing(clinic) == ["elsewhere", "t0", "t1", "t2", "t3", "t4", "t5"]


async def test_a_long_turn_keeps_its_session_and_a_waiting_one_its_place(clinic, model, replicas, short_lease):
    a, b = replicas
    asked, release = model.hold()
    turns = [a.send("long", FOR_THE_MODEL)]
    await asked.wait()
    turns.append(await b.queue("early"))
    while not await clinic.database.value(clinic.slug, "SELECT now() > max(started) + $1 FROM turn", 2 * ledger.LEASE):
        await asyncio.sleep(0.05)
    turns.append(await a.queue("late"))

    release.set()

    await asyncio.gather(*turns)
    assert await in_order_of_finishing(clinic) == ["long", "early", "late"]


async def test_a_dead_routers_turns_free_the_session_and_can_be_sent_again(clinic, model, replicas, short_lease):
    a, b = replicas
    asked = model.stall()
    lost = [a.send("running", FOR_THE_MODEL)]
    await asked.wait()
    lost.append(await a.queue("waiting"))

    await a.die()

    assert (await b.send("next")).status == "answered"
    assert await statuses(clinic) == {"running": None, "waiting": None, "next": "answered"}
    model.steps.append(says("The sea is wide."))
    await b.send("running", FOR_THE_MODEL)
    assert await statuses(clinic) == {"running": "answered", "waiting": None, "next": "answered"}
    for turn in lost:
        turn.cancel()


async def test_a_turn_that_lost_its_lease_commits_nothing(clinic, model):
    asked, release = model.hold()
    slow = asyncio.create_task(clinic.ask(FOR_THE_MODEL, session_id="s", turn_id="slow", locale="de"))
    await asked.wait()
    await clinic.database.value(clinic.slug, "UPDATE session SET leased_until = now()")
    await clinic.ask("hello", session_id="s", turn_id="next")

    release.set()

    lost = TimedOut("The turn lost its session to a later one, and was not recorded. Send it again.")
    assert await slow == ended(lost, "slow")
    assert await statuses(clinic) == {"slow": None, "next": "answered"}
    assert await locale_of(clinic, session_id="s") == "en"


@pytest.mark.parametrize("session_id", ["s", None])
async def test_a_repeated_turn_gives_its_first_reply(clinic, session_id):
    await clinic.load(fhir.patient(), fhir.a1c("old", 7.0, "2026-01-01"))
    options = {"patient_id": fhir.PATIENT, "session_id": session_id, "turn_id": "t"}
    first = await clinic.ask("last A1c", **options)
    await clinic.load(fhir.a1c("new", 8.0, "2026-06-01"))

    assert await clinic.ask("last A1c", **options) == first
    assert [item async for item in clinic.client().stream("last A1c", **options)] == [first]
    assert await statuses(clinic) == {"t": "answered"}


@pytest.mark.parametrize("session_id", ["s", None])
async def test_a_turn_repeated_while_it_runs_is_run_once(model, replicas, session_id):
    asked, release = model.hold()
    tries = [replica.send("t", FOR_THE_MODEL, session_id) for replica in replicas * 4]
    await asked.wait()

    release.set()

    first, *others = await asyncio.gather(*tries)
    assert (first.status, others, len(model.requests)) == ("answered", [first] * 7, 1)


@pytest.mark.parametrize("change", [{"text": "thanks"}, {"session_id": "other"}, {"patient_id": "p"}, {"locale": "de"}])
async def test_a_turn_id_is_refused_for_another_request(clinic, change):
    request = {"text": "hello", "session_id": "s", "turn_id": "t"}
    first = await clinic.ask(**request)

    conflict = Conflict("This turn_id was used for a different request.")
    assert await clinic.ask(**request | change) == ended(conflict, "t", session_id=(request | change)["session_id"])
    assert await clinic.ask(**request) == first


async def test_session_and_turn_ids_belong_to_one_org_user_and_role(clinic, new_clinic):
    other = await new_clinic()
    for each in (clinic, other):
        await each.load(fhir.patient())
    ids = {"session_id": "s", "turn_id": "t"}
    await clinic.ask("how old is she", patient_id=fhir.PATIENT, **ids)

    replies = [
        await other.ask("her age", **ids),
        await clinic.ask("her age", user="nurse", **ids),
        await clinic.ask("her age", role="staff", **ids),
        await clinic.ask("her age", session_id="s"),
    ]

    assert [reply.status for reply in replies] == ["needs_input", "needs_input", "needs_input", "answered"]


async def test_cancelling_a_turn_hangs_up_on_the_model_and_frees_the_session(clinic, model, replicas):
    a, b = replicas
    asked = model.stall()
    turn = a.send("t", FOR_THE_MODEL)
    await asked.wait()

    await clinic.client().cancel("t")

    assert await turn == await b.send("t", FOR_THE_MODEL) == ended(CANCELLED, "t", "tucan")
    await model.hung_up.wait()
    assert (await b.send("next")).status == "answered"


async def test_a_turn_cancelled_in_line_never_runs_and_holds_no_one_up(clinic, model, replicas):
    a, b = replicas
    asked, release = model.hold()
    first = a.send("first", FOR_THE_MODEL)
    await asked.wait()
    second, third = await b.queue("second"), await a.queue("third")

    await clinic.client().cancel("second")

    assert await second == ended(CANCELLED, "second")
    release.set()
    await asyncio.gather(first, third)
    assert await a.send("second") == ended(CANCELLED, "second")
    assert await statuses(clinic) == {"first": "answered", "second": "failed", "third": "answered"}


async def test_only_its_owner_cancels_a_turn(clinic, new_clinic, model):
    asked, release = model.hold()
    turn = asyncio.create_task(clinic.ask(FOR_THE_MODEL, turn_id="t"))
    await asked.wait()

    for stranger in (clinic.client(user="nurse"), clinic.client("admin"), (await new_clinic()).client()):
        await stranger.cancel("t")
    await clinic.ask("hello")
    release.set()

    assert (await turn).status == "answered"


async def test_a_turn_that_runs_out_of_time_is_recorded(clinic, model, monkeypatch):
    monkeypatch.setattr(router, "_TIME_TO_COMMIT", api.TURN.timeout - 0.3)
    model.stall()

    reply = await clinic.ask(FOR_THE_MODEL, turn_id="t")

    assert (reply.error.code, await statuses(clinic)) == ("timeout", {"t": "failed"})


async def test_losing_the_database_fails_the_turn_and_a_retry_succeeds(clinic, model, replicas, short_lease):
    a, _ = replicas
    asked, release = model.hold()
    turn = a.send("t", FOR_THE_MODEL)
    await asked.wait()

    a.cable.cut()
    release.set()

    assert [await turn, await a.send("meanwhile")] == [ended(NO_DATABASE, "t"), ended(NO_DATABASE, "meanwhile")]
    a.cable.is_cut = False
    model.steps.append(says("The sea is wide."))
    await a.send("t", FOR_THE_MODEL)
    assert await statuses(clinic) == {"t": "answered"}


async def test_a_database_that_hangs_fails_the_turn(replicas, monkeypatch):
    a, _ = replicas
    await a.send("before")
    a.cable.flowing.clear()

    with monkeypatch.context() as patch:
        patch.setattr(ledger, "DATABASE_SECONDS", 0.2)
        assert await a.send("t") == ended(NO_DATABASE, "t")

    a.cable.flowing.set()
    assert (await a.send("after", session_id="other")).status == "answered"


async def test_a_session_keeps_its_vertical(clinic, monkeypatch):
    monkeypatch.setitem(verticals.VERTICALS, "visit", verticals.VERTICALS["tucan"])
    unknown = BadRequest(f"There is no such vertical. The verticals are: {', '.join(verticals.VERTICALS)}.")
    another = Conflict("This session belongs to the vertical visit. Start a new session for tucan.")

    asked = ("billing", "visit", None, "visit", "tucan")
    replies = [await clinic.ask("hello", session_id="s", vertical=vertical) for vertical in asked]

    assert [reply.error for reply in replies] == [unknown.problem, None, None, None, another.problem]


async def locale_of(clinic, **options):
    reply = await clinic.ask("allergies", **options)
    return (await clinic.client().replay(reply.turn_id)).context.situation.locale


async def test_the_locale_is_the_turns_else_the_sessions_else_english(clinic):
    found = [await locale_of(clinic, session_id="s", locale=locale) for locale in (None, "de-AT", None, "en", None)]

    assert found == ["en", "de-AT", "de-AT", "en", "en"]
