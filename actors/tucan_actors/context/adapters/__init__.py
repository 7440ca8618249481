"""One module a slice, named for it, whose `project` is the adapter."""

from importlib import import_module
from typing import Any

from tucan_actors.context.adapter import Adapter, adapter_actor
from tucan_actors.context.shelves import Shelves
from tucan_actors.records.database import Database
from tucan_bus.actor import Actor
from tucan_contracts.slices import SliceType


def adapter_of(kind: SliceType[Any]) -> Adapter[Any]:
    adapter: Adapter[Any] = import_module(f"{__name__}.{kind.name.replace('-', '_')}").project
    return adapter


def actor_of(kind: SliceType[Any], shelves: Shelves, database: Database) -> Actor:
    return adapter_actor(adapter_of(kind), shelves, database)
