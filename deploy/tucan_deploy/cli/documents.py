"""`tucan document` and `tucan template`."""

import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tucan_bus import Client
from tucan_contracts import documents
from tucan_contracts.api import TurnReply
from tucan_contracts.documents import MAX_FILE, Language
from tucan_contracts.errors import BadRequest, NotFound
from tucan_deploy.cli import connections, options, replies
from tucan_deploy.cli.reading import start_of, text_of
from tucan_deploy.cli.terminal import say, say_json, say_table

InLanguage = Annotated[Language, Option("--language", help="The language of the text.")]


async def get(
    org: options.Slug,
    reference: Annotated[str, Argument(help="DocumentReference/ID, MedicationRequest/ID or ServiceRequest/ID.")],
    output: Annotated[Path | None, Option("--output", "-o", help="The file to write; else standard output.")] = None,
    text: Annotated[bool, Option("--text", help="Its plain text in place of the PDF or original.")] = False,
    language: InLanguage = "en",
    patient: options.Patient = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Fetch a filed document or a draft, or print a prescription, order or referral for signing.

    tucan document get --org riverside DocumentReference/ID -o letter.pdf
    """
    async with connections.acting(org, role, user, patient) as client:
        file = await client.document(reference, "text" if text else "original", language)
    if output:
        _write_private(output, file.data)
    elif not sys.stdout.isatty():
        sys.stdout.buffer.write(file.data)
    elif file.content_type.startswith("text/"):
        say(file.data.decode(errors="replace"))
    else:
        raise BadRequest("That is no text. Name a file with --output, or ask for --text.")


async def add(
    org: options.Slug,
    patient: Annotated[str, Option("--patient", metavar="ID", help="Whose chart it goes in.")],
    file: Annotated[Path, Argument(help="Plain text, PDF, PNG, JPEG or TIFF.")],
    title: Annotated[str | None, Option(help="By default the file's name.")] = None,
    language: InLanguage = "en",
    yes: Annotated[bool, Option("--yes", help="File it without asking.")] = False,
    as_json: options.Json = False,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Take in a document, reading scans by OCR, and propose to file it.

    tucan document add --org riverside --patient garcia discharge.pdf
    """
    async with connections.acting(org, role, user, patient) as client:
        reply = await client.take_in(patient, start_of(file, MAX_FILE), title or file.stem, language)
        await put_to_user(client, reply, yes, as_json, "filed")


async def put_to_user(client: Client, reply: TurnReply, yes: bool, as_json: bool, done: str) -> None:
    """Shows the reply, and on a terminal asks about its proposal."""
    asking = bool(reply.proposals) and not (yes or as_json)
    if asking:
        replies.show(reply)
        if not sys.stdin.isatty():
            say(f"Not {done} yet. Approve the proposal {reply.proposals[0].id}, or run this with --yes.")
            return
        yes = sys.stdin.readline().strip().lower() in ("y", "yes", "ja")
    if reply.proposals and (yes or asking):
        reply = await (client.approve if yes else client.reject)(reply.proposals[0].id)
    if reply.error:
        raise reply.error.error()
    (say_json if as_json else replies.show)(reply)


async def list_templates(org: options.Slug, role: options.ActingRole = "clinician", user: options.User = None) -> None:
    """List the clinic's templates.

    tucan template list --org riverside
    """
    async with connections.acting(org, role, user) as client:
        found = await client.templates()
    say_table(("Name", "Language", "From"), ((one.name, one.language, org if one.own else "TUCAN") for one in found))


async def show_template(
    org: options.Slug,
    name: str,
    language: InLanguage = "en",
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Print a template's source, to start your own from.

    tucan template show --org riverside sick-note
    """
    async with connections.acting(org, role, user) as client:
        sources = [one.source for one in await client.templates(name) if one.language == language]
    if not sources:
        raise NotFound("There is no such template in that language. `tucan template list` shows them.")
    say(sources[0].rstrip())


async def add_template(
    org: options.Slug,
    file: Annotated[Path, Argument(help="A Jinja2 template.")],
    name: Annotated[str | None, Option(help="By default the file's name up to its first dot.")] = None,
    language: InLanguage = "en",
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Check a template and add it, in place of any of that name and language.

    tucan template add --org riverside recall.jinja
    """
    template = documents.Template(name or file.name.split(".")[0], text_of(file), language)
    async with connections.acting(org, role, user) as client:
        await client.add_template(template)
    say(f"Saved the template {template.name} ({language}).")


def _write_private(file: Path, data: bytes) -> None:
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as opened:
        opened.write(data)
