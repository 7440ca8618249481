"""`tucan eval`."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import ZoneInfo

from typer import Argument, Exit, Option

from tucan_bus import settings
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import ModelSettings, Org
from tucan_deploy import sample
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import counted, say, say_json, say_table

if TYPE_CHECKING:
    from tucan_deploy.evaluation.cases import Case
    from tucan_deploy.evaluation.scores import Score
    from tucan_deploy.evaluation.trials import Result

_HEADINGS = "kind|cases|right|abstained|wrong|accuracy|doing nothing|by model|median ms|slowest ms".split("|")


async def evaluate(
    files: Annotated[
        list[Path] | None, Argument(metavar="[FILE]...", help="Sets of cases, in place of the built-in one.")
    ] = None,
    org: Annotated[str | None, Option(metavar="SLUG", help="Use this clinic's model. Its data is not read.")] = None,
    no_model: Annotated[bool, Option("--no-model", help="Use no model.")] = False,
    kind: Annotated[list[str] | None, Option(help="Only cases of this kind; may be repeated.")] = None,
    charts: Annotated[
        list[Path] | None, Option(metavar="PATH", help="FHIR files that the cases are about; may be repeated.")
    ] = None,
    timezone: Annotated[str, Option(metavar="ZONE", help="The clinic's time zone.")] = sample.ORG.timezone,
    today: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d"], help="The day for which the cases are labelled.")
    ] = None,
    abstentions: Annotated[bool, Option("--abstentions", help="List the abstentions too.")] = False,
    as_json: options.Json = False,
) -> None:
    """Score TUCAN and its model on labelled cases, in a throwaway clinic that is removed afterwards.

    tucan eval
    tucan eval --org riverside --kind reasoning --kind traps
    tucan eval --no-model --charts charts/ --today 2027-03-01 our-cases.yaml
    """
    from rich.console import Console
    from rich.progress import track

    from tucan_actors.records import orgs
    from tucan_deploy.evaluation import cases, throwaway, trials

    if org and no_model:
        raise BadRequest("--org chooses a model, so it does not go with --no-model.")
    if (charts or today) and not files:
        raise BadRequest("--charts and --today need a FILE of cases that are labelled for them.")
    zone = ZoneInfo(orgs.checked_zone(timezone))
    now = today.replace(hour=7, tzinfo=zone) if today else datetime.now(zone) if charts else cases.NOW
    day = now.astimezone(zone).date()
    chosen = _of_kinds([case for file in files or [cases.BUILT_IN] for case in cases.load(file, day)], kind or ())
    if model := None if no_model else await _model(org):
        await _check(model)
    running = asyncio.current_task()
    assert running
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):  # Unwinding is what removes the servers.
        running.get_loop().add_signal_handler(number, running.cancel)
    print(f"Running {counted(len(chosen), 'case')} with {_named(model)}.", file=sys.stderr)
    results: list[Result] = []
    clinic = throwaway.clinic(Org("evaluation", sample.ORG.name, timezone), charts or cases.CLINIC, now, model)
    try:
        async with clinic as clients:
            for case in track(
                chosen, "", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
            ):
                result = await trials.run(clients, case)
                if model and result.reply.status == "failed":
                    await _check(model)
                results.append(result)
                if not sys.stderr.isatty() and len(results) % 50 == 0:
                    print(f"{len(results)} of {len(chosen)}", file=sys.stderr)
    except asyncio.CancelledError:
        raise Exit(130) from None
    finally:
        # With a slow model, a run that is cut short may hold hours of work.
        if results:
            _report(results, len(chosen), model, abstentions, as_json)


def _of_kinds(cases: Sequence["Case"], kinds: Sequence[str]) -> list["Case"]:
    known = dict.fromkeys(case.kind for case in cases)
    for kind in kinds:
        if kind not in known:
            raise BadRequest(f"No case is of the kind {kind!r}. The kinds are: {', '.join(known)}.")
    return [case for case in cases if not kinds or case.kind in kinds]


async def _model(org: str | None) -> ModelSettings | None:
    from tucan_actors.records import orgs

    given = settings.from_environment()
    if not (org or "database_url" in given or (settings.home() / settings.STACK_FILE).exists()):
        return settings.checked({"nats_url": "", "database_url": "", "secret": "", **given}).model
    async with connections.database(org) as database:
        return await orgs.model_of(database, org) or settings.load().model


async def _check(model: ModelSettings) -> None:
    from tucan_actors.model.probe import silence_of

    if cause := await silence_of(model):
        raise Unavailable(f"{_named(model)} does not answer. {cause}")


def _named(model: ModelSettings | None) -> str:
    return f"{model.name} at {model.url}" if model else "no model"


def _report(
    results: Sequence["Result"], wanted: int, model: ModelSettings | None, abstentions: bool, as_json: bool
) -> None:
    from tucan_deploy.evaluation import scores

    kinds, total = scores.by_kind(results), scores.of("all", results)
    listed = {
        outcome: [
            {"kind": one.case.kind, "said": one.case.said, "fault": one.verdict.fault, "reply": one.reply.text}
            for one in results
            if one.verdict.outcome == outcome
        ]
        for outcome in ("abstained", "wrong")
    }
    if as_json:
        named = model and {"name": model.name, "url": model.url}
        say_json({"model": named, "complete": len(results) == wanted, "total": total, "kinds": kinds, **listed})
        return
    for outcome in listed if abstentions else ["wrong"]:
        for one in listed[outcome]:
            say(f"{outcome} ({one['kind']}): {one['said']}", bold=True)
            for line in filter(None, [one["fault"], *(f"> {line}" for line in one["reply"].splitlines())]):
                say(f"  {line}")
            say()
    say_table(_HEADINGS, map(_row, (*kinds, total)))
    if len(results) < wanted:
        say(f"\nThe run ended after {len(results)} of {counted(wanted, 'case')}.")


def _row(score: "Score") -> list[object]:
    shares = (f"{share:.0%}" for share in (score.accuracy, score.doing_nothing))
    times = (f"{ms:,.0f}" for ms in (score.median_ms, score.slowest_ms))
    return [score.kind, score.cases, score.right, score.abstained, score.wrong, *shares, score.by_model, *times]
