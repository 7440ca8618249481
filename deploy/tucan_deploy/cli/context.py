"""`tucan context`."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import json
from msgspec.structs import replace
from typer import Option

from tucan_contracts.context import TucanContext
from tucan_contracts.errors import BadRequest
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import say, say_json, say_table

_LEADING = ("when", "name", "ref")
_FOR_MACHINES = ("at", "codes", "aliases", "series")


async def context(
    org: options.Slug,
    patient: Annotated[str, Option(metavar="ID", help="The patient's id.")],
    as_json: options.Json = False,
    budget: Annotated[int | None, Option(metavar="N", min=0, help="Compact it to about this many tokens.")] = None,
    only: Annotated[
        list[str] | None, Option("--slice", metavar="NAME", help="Show this slice's rows. May be repeated.")
    ] = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Show the context that a turn about this patient gets. Looking is audited.

    tucan context --org riverside --patient garcia
    tucan context --org riverside --patient garcia --slice allergies --budget 2000
    """
    async with connections.acting(org, role, user, patient) as client:
        found = narrowed(await client.context(patient, budget), only or ())
    if as_json:
        say_json(found)
    else:
        show(found, only or ())


def narrowed(found: TucanContext, names: Sequence[str]) -> TucanContext:
    if unknown := [name for name in names if name not in found.slices]:
        raise BadRequest(f"No slice is called {unknown[0]!r}. The slices are: {', '.join(found.slices)}.")
    return replace(found, slices={name: found.slices[name] for name in names}) if names else found


def show(found: TucanContext, with_rows: Sequence[str]) -> None:
    show_slices(found)
    for name in with_rows:
        _show_rows(name, json.decode(found.slices[name].json))


def show_slices(found: TucanContext) -> None:
    lines: list[Sequence[object]] = []
    for name, one in found.slices.items():
        if one.state == "ok":
            body = json.decode(one.json)
            sizes = len(body.get("rows", ())), body.get("omitted", 0)
            lines.append((name, one.state, *sizes, f"{one.ms:.2f}", "yes" if one.cached else "no"))
        else:
            lines.append((name, f"{one.state} ({one.error})" if one.error else one.state))
    say_table(("slice", "state", "rows", "omitted", "ms", "cached"), lines)


def _show_rows(name: str, body: dict[str, Any]) -> None:
    for heading, rows in ((name, body.get("rows")), (f"{name}, asserted as none known", body.get("none_known"))):
        if rows:
            say(f"\n{heading}", bold=True)
            lines = ((*(row.get(field, "") for field in _LEADING), _details(row)) for row in rows)
            say_table(("when", "name", "source", "details"), lines)
    if unreadable := body.get("unreadable"):
        say(f"Malformed, and left out of {name}: {', '.join(unreadable)}")


def _details(row: dict[str, Any]) -> str:
    return "; ".join(
        f"{field}: {value if isinstance(value, str) else json.encode(value).decode()}"
        for field, value in row.items()
        if field not in (*_LEADING, *_FOR_MACHINES)
    )
