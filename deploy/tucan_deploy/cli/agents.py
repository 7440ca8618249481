"""`tucan specialist` and `tucan adapter`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tucan_contracts.errors import BadRequest
from tucan_contracts.slices import SLICES
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.reading import text_of
from tucan_deploy.cli.terminal import say, say_json

_Slice = Annotated[str, Argument(metavar="SLICE", help="The adapter's slice, such as labs.")]


async def add(
    file: Annotated[Path, Argument(metavar="FILE.yaml", help="The specialist's template.")],
    org: options.Slug,
    name: Annotated[str | None, Option(help="By default the file's name. A built-in name overrides.")] = None,
) -> None:
    """Add a specialist to a clinic, or override a built-in one, from the next turn on.

    tucan specialist add --org riverside diabetes.yaml
    """
    from tucan_actors.specialists import store

    source = text_of(file)
    name = file.stem if name is None else name
    async with connections.database() as database:
        await store.add(database, org, name, source)
    say(f"{org} now has its own specialist {name}. Try `tucan ask --org {org} --agent {name} ...`.")


async def remove(name: Annotated[str, Argument(help="The specialist.")], org: options.Slug) -> None:
    """Remove a clinic's own specialist. A built-in one of that name applies again.

    tucan specialist remove --org riverside diabetes
    """
    from tucan_actors.specialists import store

    async with connections.database() as database:
        await store.remove(database, org, name)
    say(f"Removed {org}'s own specialist {name}.")


async def list_(org: options.Slug, as_json: options.Json = False) -> None:
    """List the specialists that a clinic has.

    tucan specialist list --org riverside
    """
    from tucan_actors.specialists import pool, store
    from tucan_actors.specialists.templates import TEMPLATES

    async with connections.database() as database:
        own = await store.sources(database, org)
    found = []
    for name in {**TEMPLATES, **own}:
        source = "built-in" if name not in own else "override" if name in TEMPLATES else "own"
        try:
            description = pool.get(org, name, own).description
        except BadRequest as error:  # An upgrade may have dropped a tool that it names.
            description = str(error)
        found.append({"name": name, "source": source, "description": description})
    if as_json:
        say_json(found)
    else:
        for one in found:
            say("{name} ({source}): {description}".format(**one))


async def replace(name: _Slice, org: options.Slug) -> None:
    """Take one slice of a clinic's context from its own actor, from the next turn on.

    tucan adapter replace --org riverside allergies
    """
    from tucan_actors.context.replacement import set_replaced

    async with connections.database() as database:
        await set_replaced(database, org, name, True)
    say(f"{org} now takes {name} from the actor {SLICES[name].actor_of(org)}, and cannot read it while that is down.")


async def restore(name: _Slice, org: options.Slug) -> None:
    """Take the slice from the built-in adapter again.

    tucan adapter restore --org riverside allergies
    """
    from tucan_actors.context.replacement import set_replaced

    async with connections.database() as database:
        await set_replaced(database, org, name, False)
    say(f"{org} now takes {name} from the built-in adapter.")


async def adapters(org: options.Slug) -> None:
    """List the actor that gives each slice of a clinic's context.

    tucan adapter list --org riverside
    """
    from tucan_actors.records import orgs

    async with connections.database() as database:
        own = (await orgs.get(database, org)).own_slices
    for name, kind in SLICES.items():
        say(f"{name}: {kind.actor_of(org) if name in own else kind.actor}")
