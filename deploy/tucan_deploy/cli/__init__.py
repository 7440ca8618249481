"""The `tucan` command. Each command imports what is slow to load only when it runs."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Annotated, Any

import typer
import uvloop

from tucan_contracts.errors import TucanError
from tucan_deploy.cli import (
    access,
    agents,
    ask,
    audit,
    backups,
    chat,
    context,
    demo,
    doctor,
    documents,
    drugs,
    ehr,
    emergency,
    forms,
    hours,
    knowledge,
    model,
    orgs,
    proposals,
    records,
    reindex,
    speech,
    stack,
    status,
    trace,
    voice,
)
from tucan_deploy.cli.terminal import complain


def _add(group: typer.Typer, panel: str | None, commands: dict[str, Callable[..., Any]], hidden: bool = False) -> None:
    for name, command in commands.items():
        run = _blocking(command) if iscoroutinefunction(command) else command
        group.command(name, rich_help_panel=panel, hidden=hidden)(run)


def _blocking(command: Callable[..., Any]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: object) -> None:
        try:
            uvloop.run(command(**arguments))
        except ExceptionGroup as group:
            error: Exception = group
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            raise error from None

    return run


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tucan {version('tucan')}")
        raise typer.Exit


def _tucan(
    home: Annotated[Path | None, typer.Option(help="The stack's folder, in place of TUCAN_HOME.")] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.", callback=_version)] = False,
) -> None:
    """A self-hosted clinical assistant that answers from a patient's FHIR chart.

    Start with `tucan demo`, or with your own charts:

        tucan up --detach
        tucan org create northside --timezone Europe/Berlin
        tucan import --org northside charts/
        tucan ask --org northside "What is Anna Weber allergic to?"
    """
    if home:
        os.environ["TUCAN_HOME"] = str(home)


def _app() -> typer.Typer:
    app = typer.Typer(callback=_tucan, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    _add(app, "Ask", {"demo": demo.demo, "ask": ask.ask, "chat": chat.chat})
    _add(app, "Ask", {"approve": proposals.approve, "reject": proposals.reject})
    _add(app, "Records", {"import": records.import_, "export": records.export, "reindex": reindex.reindex})
    _add(app, "Records", {"context": context.context, "audit": audit.audit})
    _add(app, "Run", {"up": stack.up, "down": stack.down, "run": stack.run})
    _add(app, "Run", {"status": status.status, "doctor": doctor.doctor})
    _add(app, "Run", {"trace": trace.trace, "backup": backups.backup, "restore": backups.restore})
    _add(app, None, {"supervise": stack.supervise}, hidden=True)
    _add(app, "Set up", {"credentials": orgs.credentials})
    org_group = typer.Typer(help="The clinics of this installation.", no_args_is_help=True)
    _add(org_group, None, {"create": orgs.create, "list": orgs.list_, "login": orgs.login})
    app.add_typer(org_group, name="org", rich_help_panel="Set up")
    document_group = typer.Typer(help="Letters, scans and printouts.", no_args_is_help=True)
    _add(document_group, None, {"get": documents.get, "add": documents.add})
    app.add_typer(document_group, name="document", rich_help_panel="Records")
    knowledge_group = typer.Typer(help="A clinic's guidelines and protocols.", no_args_is_help=True)
    _add(knowledge_group, None, {"add": knowledge.add, "list": knowledge.list_, "retire": knowledge.retire})
    app.add_typer(knowledge_group, name="knowledge", rich_help_panel="Records")
    template_group = typer.Typer(help="A clinic's templates for letters and notes.", no_args_is_help=True)
    _add(template_group, None, {"list": documents.list_templates, "show": documents.show_template})
    _add(template_group, None, {"add": documents.add_template})
    app.add_typer(template_group, name="template", rich_help_panel="Set up")
    form_group = typer.Typer(help="FHIR Questionnaires, and filling them in.", no_args_is_help=True)
    _add(form_group, None, {"add": forms.add, "list": forms.list_, "fill": forms.fill, "proposals": forms.proposals})
    app.add_typer(form_group, name="form", rich_help_panel="Ask")
    scenario_group = typer.Typer(help="How a clinic's forms are asked.", no_args_is_help=True)
    _add(scenario_group, None, {"add": forms.add_scenario, "list": forms.list_scenarios})
    app.add_typer(scenario_group, name="scenario", rich_help_panel="Set up")
    drugs_group = typer.Typer(help="A clinic's own table of drug risks.", no_args_is_help=True)
    _add(drugs_group, None, {"import": drugs.import_, "remove": drugs.remove})
    app.add_typer(drugs_group, name="drugs", rich_help_panel="Set up")
    model_group = typer.Typer(help="The language model, for what cannot be answered directly.", no_args_is_help=True)
    _add(model_group, None, {"set": model.set_, "unset": model.unset, "show": model.show})
    app.add_typer(model_group, name="model", rich_help_panel="Set up")
    access_group = typer.Typer(help="Who gets in, and how often they may ask.", no_args_is_help=True)
    _add(access_group, None, {"oidc": access.oidc, "revoke": access.revoke, "restore": access.restore})
    _add(access_group, None, {"limit": access.limit, "show": access.show})
    app.add_typer(access_group, name="access", rich_help_panel="Set up")
    ehr_group = typer.Typer(help="A clinic's own FHIR server, as the source of its charts.", no_args_is_help=True)
    _add(ehr_group, None, {"set": ehr.set_, "unset": ehr.unset, "show": ehr.show, "check": ehr.check})
    app.add_typer(ehr_group, name="ehr", rich_help_panel="Set up")
    specialist_group = typer.Typer(help="A clinic's specialists, and its own from YAML.", no_args_is_help=True)
    _add(specialist_group, None, {"add": agents.add, "list": agents.list_, "remove": agents.remove})
    app.add_typer(specialist_group, name="specialist", rich_help_panel="Set up")
    adapter_group = typer.Typer(help="A clinic's own actors in place of adapters.", no_args_is_help=True)
    _add(adapter_group, None, {"replace": agents.replace, "list": agents.adapters, "restore": agents.restore})
    app.add_typer(adapter_group, name="adapter", rich_help_panel="Set up")
    emergency_group = typer.Typer(help="What a caller with urgent words is told.", no_args_is_help=True)
    _add(emergency_group, None, {"set": emergency.set_, "unset": emergency.unset, "show": emergency.show})
    app.add_typer(emergency_group, name="emergency", rich_help_panel="Set up")
    hours_group = typer.Typer(help="Working hours and appointment types.", no_args_is_help=True)
    _add(hours_group, None, {"set": hours.set_, "show": hours.show})
    app.add_typer(hours_group, name="hours", rich_help_panel="Set up")
    voice_group = typer.Typer(help="Calls, rooms and speech.", no_args_is_help=True)
    _add(voice_group, None, {"call": voice.call, "room": voice.room, "worker": voice.worker, "demo": voice.demo_})
    _add(voice_group, None, {"transcribe": speech.transcribe, "set": speech.set_, "show": speech.show})
    app.add_typer(voice_group, name="voice", rich_help_panel="Ask")
    return app


def main() -> None:
    try:
        try:
            _app()(prog_name="tucan")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (TucanError, OSError) as error:
        complain(str(error) or type(error).__name__)
        sys.exit(1)
    except UnicodeEncodeError:
        complain("An argument is not valid UTF-8.")
        sys.exit(1)
