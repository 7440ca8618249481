"""The `tucan` command. Only the module of the command that runs is imported."""

import os
import sys
from collections.abc import Callable, Collection
from functools import wraps
from importlib import import_module
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Annotated, Any

import typer

from tucan_contracts.errors import TucanError
from tucan_deploy.cli.deferring import deferred
from tucan_deploy.cli.table import COMMANDS
from tucan_deploy.cli.terminal import complain


def _function(place: str) -> Callable[..., Any]:
    module, _, name = place.partition(".")
    # nats-py imports these for WebSockets, which takes as long as all the rest of a command's start.
    with deferred("aiohttp", "multidict"):
        function: Callable[..., Any] = getattr(import_module(f"{__name__}.{module}"), name)
    return _blocking(function) if iscoroutinefunction(function) else function


def _blocking(command: Callable[..., Any]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: object) -> None:
        import uvloop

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


def app(words: Collection[str]) -> typer.Typer:
    """The commands among `words` are loaded. The others are only names, for the help and for mending a typo."""
    root = typer.Typer(callback=_tucan, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    for panel, commands in COMMANDS.items():
        for name, (summary, place) in commands.items():
            if name not in words:
                root.command(name, help=summary, rich_help_panel=panel, hidden=not panel)(lambda: None)
            elif isinstance(place, str):
                root.command(name, short_help=summary, rich_help_panel=panel, hidden=not panel)(_function(place))
            else:
                group = typer.Typer(help=summary, no_args_is_help=True)
                for member, its_place in place.items():
                    group.command(member)(_function(its_place))
                root.add_typer(group, name=name, rich_help_panel=panel)
    return root


def main() -> None:
    try:
        try:
            app(sys.argv[1:])(prog_name="tucan")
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
