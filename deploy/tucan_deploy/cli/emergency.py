"""`tucan emergency`: what a patient or guest with urgent words is told."""

from typing import Annotated, Literal

from typer import Argument, Option

from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import say

Language = Annotated[Literal["en", "de"], Option("--language", help="The language of the callers who get it.")]
SelfHarm = Annotated[bool, Option("--self-harm", help="The message for thoughts of self-harm.")]


async def set_(
    org: options.Slug,
    text: Annotated[str, Argument(help="The whole message, with the number to call.")],
    language: Language = "en",
    self_harm: SelfHarm = False,
) -> None:
    """Set one of the clinic's emergency messages.

    tucan emergency set --org riverside "Hang up and call 911 now."
    """
    await _store(org, language, self_harm, text)


async def unset(org: options.Slug, language: Language = "en", self_harm: SelfHarm = False) -> None:
    """Go back to the default for one message.

    tucan emergency unset --org riverside --language de
    """
    await _store(org, language, self_harm, None)


async def _store(org: str, language: str, self_harm: bool, text: str | None) -> None:
    from tucan_actors.urgent.messages import set_message

    async with connections.database() as database:
        await set_message(database, org, language, self_harm, text)
    await show(org)


async def show(org: options.Slug) -> None:
    """Print the clinic's emergency messages.

    tucan emergency show --org riverside
    """
    from tucan_actors.language.messages import LOCALES
    from tucan_actors.urgent.messages import Messages

    async with connections.database(org) as database:
        await (messages := Messages(database)).read(org)
    for language in LOCALES:
        for kind in ("general", "self-harm"):
            say(f"{language}, {kind}: {messages.known(org, language, [kind])}")
