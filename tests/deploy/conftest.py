from collections.abc import Iterator

import pytest

from tests.deploy.command import Command, temporary_home


@pytest.fixture(scope="session")
def demo() -> Iterator[tuple[Command, str]]:
    """A stack that `tucan demo` started from nothing, and what it printed."""
    with temporary_home() as command:
        yield command, command.out("demo")


@pytest.fixture(scope="session")
def cli(demo: tuple[Command, str]) -> Command:
    return demo[0]
