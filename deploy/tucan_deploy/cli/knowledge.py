"""`tucan knowledge`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tucan_contracts.documents import MAX_FILE
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.documents import InLanguage, put_to_user
from tucan_deploy.cli.reading import start_of
from tucan_deploy.cli.terminal import say_json, say_table

Yes = Annotated[bool, Option("--yes", help="Approve it without asking.")]


async def add(
    org: options.Slug,
    file: Annotated[Path, Argument(help="Plain text, Markdown, a PDF or a scan.")],
    title: Annotated[str | None, Option(help="By default the file's name. It supersedes that title.")] = None,
    replaces: Annotated[str | None, Option(help="The title or reference of one more that it supersedes.")] = None,
    language: InLanguage = "en",
    yes: Yes = False,
    as_json: options.Json = False,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Review a guideline or protocol, and publish it to the clinic's search.

    tucan knowledge add --org riverside anticoagulation.pdf
    """
    async with connections.acting(org, role, user) as client:
        reply = await client.add_knowledge(start_of(file, MAX_FILE), title or file.stem, replaces, language)
        await put_to_user(client, reply, yes, as_json, "published")


async def list_(
    org: options.Slug,
    retired: Annotated[bool, Option("--all", help="Retired documents too.")] = False,
    as_json: options.Json = False,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """List the documents that the clinic's search quotes.

    tucan knowledge list --org riverside --all
    """
    async with connections.acting(org, role, user) as client:
        found = await client.knowledge(retired)
    if as_json:
        say_json(found)
        return
    rows = (
        (one.title, one.day, "retired" if one.retired else "published", ", ".join(one.tags), one.reference)
        for one in found
    )
    say_table(("Title", "Date", "Status", "Tags", "Reference"), rows)


async def retire(
    org: options.Slug,
    document: Annotated[str, Argument(help="Its title or reference.")],
    yes: Yes = False,
    as_json: options.Json = False,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Take a document out of the clinic's search. The record keeps it.

    tucan knowledge retire --org riverside "Asthma protocol"
    """
    async with connections.acting(org, role, user) as client:
        await put_to_user(client, await client.retire_knowledge(document), yes, as_json, "retired")
