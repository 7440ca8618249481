"""Every actor by name, and hosting any set of them in one process, which imports only those that it hosts."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fnmatch import filter as matching
from functools import cached_property
from importlib.resources import files
from inspect import signature
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import FORGET
from tucan_bus.actor import Actor
from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import ModelSettings
from tucan_contracts.slices import SLICES

if TYPE_CHECKING:
    from tucan_actors.access.gate import Gate
    from tucan_actors.context.shelves import Shelves

Clock = Callable[[], datetime]


@dataclass
class Process:
    """What the actors of one process share. A maker gets those of these that its parameters name."""

    settings: Settings
    bus: Bus
    clock: Clock
    opened: Database | None

    @property
    def database(self) -> Database:
        assert self.opened, "A maker that takes `shelves` or `gate` must take `database` too."
        return self.opened

    @cached_property
    def shelves(self) -> "Shelves":
        from tucan_actors.context.shelves import Shelves

        return Shelves(self.database)

    @cached_property
    def gate(self) -> "Gate":
        from tucan_actors.access.gate import Gate

        return Gate(self.settings.secret, self.database)

    @property
    def model(self) -> ModelSettings | None:
        return self.settings.model

    @property
    def connections(self) -> int:
        return self.settings.database_connections

    @property
    def expected(self) -> Collection[str]:
        """The actors of an installation, wherever they run."""
        return ACTORS.keys()


@dataclass(frozen=True)
class Maker:
    path: str
    """`module:name` in this package: an actor, or a function that makes one."""
    arguments: tuple[object, ...] = ()
    """The function's first ones."""

    @property
    def needs(self) -> list[str]:
        return [] if isinstance(self._found, Actor) else [*signature(self._found).parameters][len(self.arguments) :]

    @cached_property
    def _found(self) -> Any:
        return resolve_name(f"{__package__}.{self.path}")

    def __call__(self, process: Process) -> Actor:
        if isinstance(self._found, Actor):
            return self._found
        made: Actor = self._found(*self.arguments, *(getattr(process, name) for name in self.needs))
        return replace(made, routes=[*made.routes, FORGET])


_TEMPLATES = (files(__package__) / "specialists" / "templates").iterdir()
_SPECIALISTS = sorted(file.name.removesuffix(".yaml") for file in _TEMPLATES if file.name.endswith(".yaml"))

# After a change here, run `make manifests`.
ACTORS: dict[str, Maker] = {
    "router": Maker("router.actor:router_actor"),
    "records": Maker("records.actor:records_actor"),
    "ehr": Maker("ehr.actor:ehr_actor"),
    "proposals": Maker("proposals.actor:proposals_actor"),
    "documents": Maker("documents.actor:documents_actor"),
    "forms": Maker("forms.actor:forms_actor"),
    "search": Maker("search.actor:search_actor"),
    "workflows": Maker("workflows.actor:workflows_actor"),
    "urgent": Maker("urgent.actor:urgent_actor"),
    "views": Maker("views.actor:views_actor"),
    "console": Maker("console.actor:console_actor"),
    "scheduling": Maker("scheduling.actor:scheduling_actor"),
    "context-builder": Maker("context.builder:builder_actor"),
    **{kind.actor: Maker("context.adapters:actor_of", (kind,)) for kind in SLICES.values()},
    **{f"specialist-{name}": Maker("specialists.actor:specialist_actor", (name,)) for name in _SPECIALISTS},
    "operator": Maker("operator.actor:operator_actor"),
    "supervisor": Maker("supervisor.actor:supervisor_actor"),
    "step-trivial-bypass": Maker("steps.trivial_bypass:ACTOR"),
    "step-prompt-rewriter": Maker("steps.prompt_rewriter:prompt_rewriter_actor"),
    "step-knowledge-curator": Maker("steps.knowledge_curator:knowledge_curator_actor"),
    "step-patient-assistant": Maker("steps.patient_assistant:patient_assistant_actor"),
    "step-summarization": Maker("steps.summarization:summarization_actor"),
    "step-reporter": Maker("steps.reporter:ACTOR"),
    "step-workflow-step": Maker("steps.workflow_step:ACTOR"),
    "step-docgen": Maker("steps.docgen:docgen_actor"),
    "step-meeting-assistant": Maker("steps.meeting_assistant:meeting_assistant_actor"),
    "step-quick-actions": Maker("steps.quick_actions:quick_actions_actor"),
}


def _now() -> datetime:
    return datetime.now(UTC)


def select(patterns: Iterable[str], among: Collection[str] = ACTORS) -> list[str]:
    """Actors by name, or by a pattern such as `adapter-*`; `all` is every one."""
    chosen: list[str] = []
    for pattern in patterns:
        found = matching(among, "*" if pattern == "all" else pattern) or matching(among, f"*-{pattern}")
        if not found:
            raise BadRequest(f"No actor is called {pattern!r}. The actors are: {', '.join(among)}.")
        chosen += found
    return list(dict.fromkeys(chosen))


@asynccontextmanager
async def running(settings: Settings, names: Sequence[str], clock: Clock = _now) -> AsyncIterator[Bus]:
    """Serve the named actors for the length of the block, and drain them at its end."""
    async with AsyncExitStack() as held:
        database, admit = None, None
        if stored := [name for name in names if "database" in ACTORS[name].needs]:
            if not settings.database_url:
                raise Unavailable(f"{stored[0]} needs the database. Set TUCAN_DATABASE_URL.")
            opening = Database.open(settings.database_url, settings.database_connections)
            database = await held.enter_async_context(opening)
        process = Process(settings, await held.enter_async_context(Bus.connect(settings)), clock, database)
        bounds = {name: most for pattern, most in settings.bounds.items() for name in select([pattern])}
        actors = [ACTORS[name](process) for name in names]
        actors = [replace(actor, concurrency=bounds.get(actor.name, actor.concurrency)) for actor in actors]
        if any(actor.public for actor in actors):
            actors, admit = [*actors, process.gate.listener], process.gate.admit
        async with hosting(process.bus, actors, settings.secret, admit):
            yield process.bus
