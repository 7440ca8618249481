"""`tucan model`."""

import math
from typing import Annotated, Literal

from msgspec.structs import asdict
from typer import Option

from tucan_bus import settings
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import ModelSettings
from tucan_deploy.cli import connections, endpoints, options
from tucan_deploy.cli.terminal import say, say_json

_Scope = Annotated[str | None, Option("--org", metavar="SLUG", help="One clinic, rather than the installation.")]
_DEFAULT = ModelSettings("", "")


async def set_(
    url: Annotated[str, Option(help="An OpenAI-compatible endpoint, up to and including /v1.")],
    name: Annotated[str, Option(help="The model's name on that server.")],
    tool_calls: Annotated[
        Literal["native", "schema"],
        Option(help="How it calls tools; `tucan doctor` says which way works."),
    ] = _DEFAULT.tool_calls,
    key_variable: Annotated[
        str, Option(metavar="NAME", help="The variable that holds the key where the actors run.")
    ] = _DEFAULT.key_variable,
    context_tokens: Annotated[
        int, Option(min=1, max=10**8, help="The share of a prompt that the chart may take.")
    ] = _DEFAULT.context_tokens,
    timeout: Annotated[float, Option(help="The longest silence to accept, in seconds.")] = _DEFAULT.timeout,
    org: _Scope = None,
) -> None:
    """Connect a model, from the next turn on. Chart text is sent to it.

    tucan model set --url http://localhost:11434/v1 --name qwen3:8b
    tucan model set --url http://localhost:8080/v1 --name small --tool-calls schema --org riverside
    """
    from tucan_actors.records import orgs

    endpoints.check_variable("--key-variable", key_variable, _DEFAULT.key_variable)
    endpoints.check_url("--url", url, "http://localhost:11434/v1", "--key-variable")
    if not 0 < timeout < math.inf:
        raise BadRequest("--timeout must be a number of seconds above 0.")
    if not name.strip():
        raise BadRequest("--name must not be empty.")
    model = ModelSettings(url, name, tool_calls, key_variable, context_tokens, timeout)
    async with connections.database() as database:
        await orgs.set_model(database, org, model)
    check = f"tucan doctor --org {org}" if org else "tucan doctor"
    say(f"{org or 'The installation'} now uses {name} at {url}. Check it with `{check}`.")


async def unset(org: _Scope = None) -> None:
    """Remove the model of the installation, or of one clinic, and show what applies instead.

    tucan model unset --org riverside
    """
    from tucan_actors.records import orgs

    async with connections.database() as database:
        await orgs.set_model(database, org, None)
    await show(org)


async def show(org: _Scope = None, as_json: options.Json = False) -> None:
    """Show the model that applies: the org's, else the installation's, else the environment's.

    tucan model show --org riverside
    """
    from tucan_actors.records import orgs

    async with connections.database(org) as database:
        stored = await orgs.model_of(database, org)
        own = await database.value("", "SELECT model IS NOT NULL FROM org WHERE slug = $1", org)
    model = stored or settings.load().model
    source = "org" if own else "installation" if stored else "environment"
    if as_json:
        say_json(model and {"source": source, **asdict(model)})
    elif model:
        say(f"From the {source}:")
        for field, value in asdict(model).items():
            say(f"  {field.replace('_', '-')}: {value}")
    else:
        say("No model is set, so only direct questions are answered.")
