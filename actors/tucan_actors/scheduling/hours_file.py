"""Sets working hours and appointment types from a YAML file."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from itertools import pairwise
from typing import Any
from uuid import uuid4

from tucan_actors.fhir import writing
from tucan_actors.fhir.writing import Json
from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import split
from tucan_actors.records import store
from tucan_actors.records.database import Connection
from tucan_actors.records.store import SHARED, Record
from tucan_actors.scheduling.rota import LONGEST, SHORTEST, Rota, new_role, put_week, set_length
from tucan_actors.scheduling.weeks import Hours, shifts_of
from tucan_actors.tools.scheduling.arguments import Length, type_name
from tucan_bus import yaml_files
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import Org
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Shift

_EXAMPLE = "mon-fri: 9:00-12:00, 13:00-17:00"


@dataclass
class HoursFile:
    weeks: dict[str, tuple[Shift, ...]] = field(default_factory=dict)
    lengths: dict[str, int] = field(default_factory=dict)


def parse(text: str) -> HoursFile:
    content = yaml_files.read(text, object)
    if not isinstance(content, dict) or not content:
        raise BadRequest(f"The file must have each practitioner's name, and under it lines such as `{_EXAMPLE}`.")
    found = HoursFile()
    for key, value in content.items():
        if key.lower() in ("types", "appointment types", "appointment_types", "appointment-types"):
            for name, said in _section(key, value).items():
                _put(found.lengths, type_name(name), _minutes(name, said))
        else:
            people = _section(key, value) if key.lower() in ("hours", "practitioners") else {key: value}
            for name, days in people.items():
                _put(found.weeks, name, _week(name, days))
    return found


def _put(among: dict[str, Any], name: str, value: object) -> None:
    if name in among:
        raise BadRequest(f"The file names {name} twice.")
    among[name] = value


def _section(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadRequest(f"Under `{key}` there must be lines of the form `name: value`.")
    return value


def _scene(text: str) -> Scene:
    return Scene.of(text, date.min)


def _minutes(name: str, said: object) -> int:
    scene = _scene(f"{said} minutes" if str(said).isdecimal() else str(said))
    found = Length.read(scene, 0)
    if not (found and found[0] == len(scene.words) and SHORTEST <= found[1] <= LONGEST and type_name(name)):
        raise BadRequest(f"The type `{name}` needs a length from {SHORTEST} to {LONGEST} minutes.")
    return found[1]


def _flat(value: Any, depth: int = 0) -> str:
    """`[9:30, 12:00]` and `{from: 9:30, to: 12:00}` are both 9:30-12:00."""
    if value is None or isinstance(value, str):
        return value or ""
    if depth > 2 or not isinstance(value, dict | list):
        return "?"
    if isinstance(value, dict):
        for start, end in (("from", "to"), ("start", "end"), ("open", "close")):
            if value.keys() == {start, end}:
                return f"{_flat(value[start], depth + 1)}-{_flat(value[end], depth + 1)}"
        return ", ".join(f"{days} {_flat(times, depth + 1) or 'off'}" for days, times in value.items())
    items = [_flat(item, depth + 1) for item in value]
    return ("-" if len(items) == 2 and all(len(split(item)) == 1 for item in items) else ", ").join(items)


def _week(name: str, days: object) -> tuple[Shift, ...]:
    if (said := _flat(days)).lower() in ("off", "none", "frei", "geschlossen"):
        return ()
    scene, index = _scene(said), 0
    hours: list[Hours] = []
    while index < len(scene.words) or not hours:
        if not (found := Hours.read(scene, index)):
            rest = said[scene.words[index].start :] if scene.words else ""
            raise BadRequest(
                f"The hours of {name} cannot be read at “{rest[:40]}”. Write them as `{_EXAMPLE}`, with each end after"
                " its start."
            )
        index, hours = (
            found[0] + (found[0] < len(scene.words) and scene.words[found[0]].text in ",;"),
            [*hours, found[1]],
        )
    week = shifts_of(hours)
    overlap = any(one.weekday == after.weekday and after.start < one.end for one, after in pairwise(week))
    if overlap or {one.days for one in hours if one.times} & {one.days for one in hours if not one.times}:
        raise BadRequest(f"The hours of {name} overlap or contradict each other. Name a day once, as in `{_EXAMPLE}`.")
    return week


async def apply(connection: Connection, org: Org, file: HoursFile, add: bool = False) -> None:
    """Replaces the week of each practitioner that the file names. Runs inside the caller's transaction."""
    rota, now = await Rota.load(connection, org.timezone), datetime.now(UTC)
    new: list[Json] = []
    changed: list[Json] = []
    seen = set()
    for name, week in file.weeks.items():
        if not (fitting := _named(name, list(rota.people.values()))) and add and name.strip():
            new.append({"resourceType": "Practitioner", "id": str(uuid4()), "name": [{"text": name}]})
            fitting = [Practitioner(new[-1]["id"], name)]
        if len(fitting) != 1:
            known = ", ".join(f"{one.name} ({one.id})" for one in fitting or rota.people.values()) or "nobody"
            advice = "Use the id." if fitting else "Use --add to add a new one."
            raise BadRequest(f"“{name}” does not name one practitioner. The clinic has: {known}. {advice}")
        if fitting[0] in seen:
            raise BadRequest(f"The file names {fitting[0].name} twice.")
        seen.add(fitting[0])
        refs = rota.roles_in_force(fitting[0].id, now.astimezone(rota.zone).date())
        roles = [writing.parse(body) for body in (await store.resolve(connection, SHARED, refs)).values()]
        changed += roles
        if not roles:
            new.append({"resourceType": "PractitionerRole", "id": str(uuid4())} | new_role(fitting[0]))
        put_week(roles or new[-1:], week)

    def record(one: Json) -> Record:
        one.pop("text", None)
        one["meta"] = (one.get("meta") or {}) | {"lastUpdated": now, "versionId": None}
        return Record.of(one["resourceType"], one["id"], SHARED, writing.encode(one), now.timestamp())

    await store.write(connection, list(map(record, new)), list(map(record, changed)))
    for name, minutes in file.lengths.items():
        await set_length(connection, name, minutes)


def _named(name: str, people: list[Practitioner]) -> list[Practitioner]:
    if exact := [one for one in people if name in (one.id, one.reference, one.name)]:
        return exact
    scene = _scene(name.title())
    found = Colleague.read(scene, 0)
    return found[1].among(people) if found and found[0] == len(scene.words) else []
