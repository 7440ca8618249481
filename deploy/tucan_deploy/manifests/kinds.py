"""Sorts every actor into a kind, and works out what each kind needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatch
from functools import cache
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors import datafiles, registry
from tucan_actors.access.gate import Gate
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import FORGET
from tucan_actors.search.process import CONNECTIONS as INDEX_CONNECTIONS
from tucan_bus import wire
from tucan_bus.bus import Bus
from tucan_bus.connection import Link
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest
from tucan_contracts.voice import WORKER
from tucan_deploy.manifests.reach import reach
from tucan_voice.speech import ACTORS as SPEECH

EVERY_ACTOR = (*registry.ACTORS, *SPEECH, WORKER)
RESERVED_CONNECTIONS = 30
"""For commands, backups and PostgreSQL's superuser."""


class Size(Struct, frozen=True, forbid_unknown_fields=True):
    actors: tuple[str, ...]
    most: int
    """Replicas."""
    connections: int = 0
    connections_alone: int = 0
    """Of an actor that is split out, if it does with fewer."""
    memory: int = 1024
    """MiB."""
    cpu: int = 250
    """Thousandths of a core."""


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    kinds: dict[str, Size]
    unmade: dict[str, str]
    helpers: dict[str, str]
    sends: dict[str, list[str]]
    hears: dict[str, list[str]]


_TABLE = datafiles.load(__package__, "kinds.yaml", _Table)


@dataclass(frozen=True)
class Needs:
    hears: frozenset[str] = frozenset()
    sends: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    database: bool = False

    def __or__(self, other: "Needs") -> "Needs":
        hears, sends, names = self.hears | other.hears, self.sends | other.sends, self.names | other.names
        return Needs(hears, sends, names, self.database or other.database)

    @property
    def public(self) -> bool:
        return any(subject.startswith("tucan.api.") for subject in self.hears)


@dataclass(frozen=True)
class Kind:
    name: str
    actors: tuple[str, ...]
    size: Size
    needs: Needs

    @property
    def voice(self) -> bool:
        return self.actors[0] not in registry.ACTORS

    @property
    def indexes(self) -> bool:
        return "qdrant_client" in self.needs.names

    @property
    def most_connections(self) -> int:
        """Twice the autoscaler's maximum: in a rollout, pods that drain keep theirs while the new ones open."""
        each = self.size.connections + INDEX_CONNECTIONS * self.indexes
        return 2 * self.size.most * each * self.needs.database


def kinds(split: Sequence[str], most: Mapping[str, int], connections: int) -> list[Kind]:
    """Each actor that `split` names is a kind of its own. `connections` is what PostgreSQL allows."""
    alone = registry.select(split, EVERY_ACTOR)
    groups: dict[str, tuple[Size, list[str]]] = {}
    for actor in EVERY_ACTOR:
        name, size = _kind_of(actor)
        if actor in alone:
            name, size = actor, replace(size, connections=size.connections_alone or size.connections)
        elif name in alone:
            name = f"{name}-rest"
        groups.setdefault(name, (replace(size, most=most.get(name, size.most)), []))[1].append(actor)
    if unknown := most.keys() - groups.keys():
        raise BadRequest(f"No kind is called {min(unknown)!r}. The kinds are: {', '.join(groups)}.")
    found = [Kind(name, tuple(actors), size, _together(actors)) for name, (size, actors) in sorted(groups.items())]
    if (wanted := RESERVED_CONNECTIONS + sum(kind.most_connections for kind in found)) > connections:
        raise BadRequest(
            f"At the most replicas, a rollout can open {wanted} database connections, and PostgreSQL allows"
            f" {connections}. Raise --connections, or lower --most."
        )
    return found


def _kind_of(actor: str) -> tuple[str, Size]:
    return next(
        (name, size)
        for name, size in _TABLE.kinds.items()
        if any(fnmatch(actor, pattern) for pattern in size.actors) and (size.connections or not _needs(actor).database)
    )


def _together(actors: Sequence[str]) -> Needs:
    needs = Needs()
    for actor in actors:
        needs |= _needs(actor)
    return needs


@cache
def _needs(actor: str) -> Needs:
    maker = registry.ACTORS.get(actor)
    entry = f"tucan_actors.{maker.path}" if maker else _TABLE.unmade[actor]
    needs = _read(entry, with_routes=actor in _TABLE.unmade) | Needs(frozenset({wire.ping_subject(actor)}))
    if helper := _TABLE.helpers.get(actor):
        needs |= _read(helper, with_routes=True)
    if maker and actor not in _TABLE.unmade:
        process = _unconnected()
        made = [maker(process)]
        made += [Gate("", process.database).listener] * made[0].public
        subjects = [route.subject for each in made for route in each.routes]
        needs |= Needs(frozenset({*subjects, *(wire.ping_subject(each.name) for each in made)}))
    return needs | Needs(frozenset({FORGET.subject}), database="database" in maker.needs) if maker else needs


def _read(entry: str, with_routes: bool) -> Needs:
    found = reach(entry)

    def implied(table: Mapping[str, list[str]]) -> frozenset[str]:
        return frozenset(subject for name in found.names & table.keys() for subject in table[name])

    routes = found.serves if with_routes else set()
    return Needs(implied(_TABLE.hears) | routes, implied(_TABLE.sends) | found.sends, frozenset(found.names))


def _unconnected() -> registry.Process:
    """Enough to make actors and read their routes."""
    settings = Settings(nats_url="", database_url="", secret="")
    return registry.Process(settings, Bus(Link()), datetime.now, Database(cast(Any, None)))
