"""Every actor by name, and hosting any set of them in one process."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import filter as matching
from functools import cached_property, partial
from typing import Any

from tucan_actors.access.gate import Gate
from tucan_actors.context.adapter import adapter_actor
from tucan_actors.context.adapters import adapter_of
from tucan_actors.context.builder import builder_actor
from tucan_actors.context.shelves import Shelves
from tucan_actors.documents.actor import documents_actor
from tucan_actors.ehr.actor import ehr_actor
from tucan_actors.forms.actor import forms_actor
from tucan_actors.operator.actor import operator_actor
from tucan_actors.proposals.actor import proposals_actor
from tucan_actors.records.actor import records_actor
from tucan_actors.records.database import Database
from tucan_actors.router.actor import router_actor
from tucan_actors.scheduling.actor import scheduling_actor
from tucan_actors.search.actor import search_actor
from tucan_actors.specialists.actor import specialist_actor
from tucan_actors.specialists.templates import TEMPLATES, Specialist
from tucan_actors.steps import prompt_rewriter, reporter, trivial_bypass, workflow_step
from tucan_actors.steps.docgen import docgen_actor
from tucan_actors.steps.knowledge_curator import knowledge_curator_actor
from tucan_actors.steps.meeting_assistant import meeting_assistant_actor
from tucan_actors.steps.patient_assistant import patient_assistant_actor
from tucan_actors.steps.quick_actions import quick_actions_actor
from tucan_actors.steps.summarization import summarization_actor
from tucan_actors.supervisor.actor import supervisor_actor
from tucan_actors.urgent.actor import urgent_actor
from tucan_actors.workflows.actor import workflows_actor
from tucan_bus.actor import Actor
from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest
from tucan_contracts.slices import SLICES, SliceType

Clock = Callable[[], datetime]


@dataclass
class Process:
    """What the actors of one process share."""

    settings: Settings
    bus: Bus
    database: Database
    clock: Clock

    @cached_property
    def shelves(self) -> Shelves:
        return Shelves(self.database)


def _adapter(kind: SliceType[Any], process: Process) -> Actor:
    return adapter_actor(adapter_of(kind), process.shelves, process.database)


def _specialist(specialist: Specialist, process: Process) -> Actor:
    return specialist_actor(process.bus, specialist)


ACTORS: dict[str, Callable[[Process], Actor]] = {
    "router": lambda process: router_actor(process.bus, process.database, process.clock, process.settings.model),
    "records": lambda process: records_actor(process.database),
    "ehr": lambda process: ehr_actor(process.database),
    "proposals": lambda process: proposals_actor(process.bus, process.database, process.settings.database_connections),
    "documents": lambda process: documents_actor(process.bus, process.database, process.clock),
    "forms": lambda process: forms_actor(process.bus, process.database, process.clock),
    "search": lambda process: search_actor(process.bus, process.database, process.settings),
    "workflows": lambda process: workflows_actor(process.bus, process.database),
    "urgent": lambda process: urgent_actor(process.bus, process.database, process.clock),
    "scheduling": lambda process: scheduling_actor(process.database),
    "context-builder": lambda process: builder_actor(process.bus, process.database),
    **{kind.actor: partial(_adapter, kind) for kind in SLICES.values()},
    **{f"specialist-{name}": partial(_specialist, specialist) for name, specialist in TEMPLATES.items()},
    "operator": lambda process: operator_actor(process.bus, process.database, process.clock),
    "supervisor": lambda process: supervisor_actor(process.bus),
    "step-trivial-bypass": lambda process: trivial_bypass.ACTOR,
    "step-prompt-rewriter": lambda process: prompt_rewriter.ACTOR,
    "step-knowledge-curator": lambda process: knowledge_curator_actor(process.bus, process.database, process.clock),
    "step-patient-assistant": lambda process: patient_assistant_actor(process.bus),
    "step-summarization": lambda process: summarization_actor(process.bus, process.database),
    "step-reporter": lambda process: reporter.ACTOR,
    "step-workflow-step": lambda process: workflow_step.ACTOR,
    "step-docgen": lambda process: docgen_actor(process.bus, process.database),
    "step-meeting-assistant": lambda process: meeting_assistant_actor(process.bus, process.database),
    "step-quick-actions": lambda process: quick_actions_actor(process.bus),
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
    async with (
        Database.open(settings.database_url, settings.database_connections) as database,
        Bus.connect(settings) as bus,
    ):
        process = Process(settings, bus, database, clock)
        gate = Gate(settings.secret, database)
        actors = [*(ACTORS[name](process) for name in names), gate.listener]
        async with hosting(bus, actors, settings.secret, gate.admit):
            yield bus
