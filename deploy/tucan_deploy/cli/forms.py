"""`tucan form` and `tucan scenario`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import uvloop
from typer import Argument, Exit, Option

from tucan_bus import Client
from tucan_bus.client import TurnOptions
from tucan_contracts.api import SessionMetadata
from tucan_contracts.forms import FormEntry
from tucan_contracts.identity import Identity
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.filling import Filling
from tucan_deploy.cli.reading import naming, text_of
from tucan_deploy.cli.terminal import complain, counted, say, say_json, say_table

_Name = Annotated[str | None, Option(help="By default the file's name.")]
_Form = Annotated[Path, Argument(metavar="FORM.json", help="A FHIR R4 Questionnaire.")]


async def _add(client: Client, file: Path, source: str, name: str | None) -> FormEntry:
    with naming(file):
        entry = await client.add_form(source.encode(), name)
    for note in entry.notes:
        complain(f"{file}: {note}.")
    return entry


async def add(file: _Form, org: options.Slug, name: _Name = None, user: options.User = None) -> None:
    """Add a form to a clinic, or a new version of one. Forms that are running keep theirs.

    tucan form add --org riverside phq-9.json
    """
    async with connections.acting(org, "admin", user) as client:
        entry = await _add(client, file, text_of(file), file.stem if name is None else name)
    say(f"{org} now has the form {entry.name}, with {counted(entry.questions, 'question')}.")


async def list_(org: options.Slug, as_json: options.Json = False) -> None:
    """List a clinic's forms.

    tucan form list --org riverside
    """
    async with connections.acting(org, "admin") as client:
        found = await client.list_forms()
    if as_json:
        say_json(found)
    else:
        rows = ((one.name, one.title, one.questions, len(one.notes)) for one in found)
        say_table(("name", "title", "questions", "not asked"), rows)


async def add_scenario(
    file: Annotated[Path, Argument(metavar="FILE.yaml", help="The scenario.")],
    org: options.Slug,
    name: _Name = None,
    user: options.User = None,
) -> None:
    """Add a scenario for a form that the clinic has. The name new-patient replaces the default.

    tucan scenario add --org riverside check-in.yaml
    """
    async with connections.acting(org, "admin", user) as client:
        entry = await client.add_scenario(file.stem if name is None else name, text_of(file))
    say(f"{org} now has the scenario {entry.name}. Try `tucan chat --org {org} --scenario {entry.name}`.")


async def list_scenarios(org: options.Slug, as_json: options.Json = False) -> None:
    """List a clinic's scenarios.

    tucan scenario list --org riverside
    """
    async with connections.acting(org, "admin") as client:
        found = await client.scenarios()
    if as_json:
        say_json(found)
    else:
        say_table(("name", "form", "title", "language"), ((o.name, o.form, o.title, o.language) for o in found))


async def proposals(
    org: options.Slug, patient: options.Patient = None, as_json: options.Json = False, user: options.User = None
) -> None:
    """List the chart entries that forms have proposed, for `tucan approve` and `tucan reject`.

    tucan form proposals --org riverside --patient garcia
    """
    async with connections.acting(org, "clinician", user) as client:
        found = await client.form_proposals(patient)
    if as_json:
        say_json(found)
        return
    say_table(("proposal", "entry"), ((one.id, one.summary) for one in found.proposals))
    if found.more:
        say("There are more, which show once these are decided.")


def fill(
    file: _Form,
    org: options.Slug,
    patient: options.Patient = None,
    locale: options.Locale = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Fill in a form: asks on standard error, reads an answer a line, and prints the QuestionnaireResponse.

    An empty line skips a question. At the end of input it prints the response as far as it got.

    tucan form fill --org riverside --patient garcia phq-9.json < answers.txt
    """
    with suppress(KeyboardInterrupt):
        uvloop.run(_fill(connections.identity(org, role, user, patient), file, patient, locale))
        return
    raise Exit(130)


async def _fill(who: Identity, file: Path, patient: str | None, locale: str | None) -> None:
    source = text_of(file)
    async with connections.client(Identity(who.org, who.user, "admin")) as client:
        form = await _add(client, file, source, None)
    session = uuid4().hex
    lasting = TurnOptions(session_id=session, vertical="intake", patient_id=patient)
    async with connections.client(who) as client:
        opening = TurnOptions(locale=locale, metadata=SessionMetadata(scenario=form.id))
        reply = await client.ask("start", **(lasting | opening))
        if reply.error:
            raise reply.error.error()
        filling = Filling(client, lasting, reply, form.questions)
        say_json(await filling.run())
    if filling.fault:
        complain(filling.fault)
    if filling.failed:
        raise Exit(1)
    if filling.reply.proposals:
        print(f"`tucan form proposals --org {who.org}` lists these for approval.", file=sys.stderr)
