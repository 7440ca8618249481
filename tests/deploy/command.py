"""The installed `tucan` command, on a home of a test's own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

PROGRAM = Path(sys.executable).with_name("tucan")
PATIENCE = 120
"""Seconds after which a test gives up instead of hanging."""

ANSWER = "HbA1c 7.2 % on 2026-11-02. Allergy: sulfonamides (hives, high risk)."
GARCIA = "Patient: Maria Garcia, female, born 1962-03-03, id garcia"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def refusal(message: str) -> Result:
    return Result(1, "", f"tucan: {message}\n")


@dataclass(frozen=True)
class Command:
    home: Path
    variables: dict[str, str] = field(default_factory=dict)

    @property
    def environment(self) -> dict[str, str]:
        # A folder with no embedding model in it, so that none is downloaded.
        return {**os.environ, "TUCAN_HOME": str(self.home), "TUCAN_EMBEDDINGS": str(self.home), **self.variables}

    def __call__(self, *arguments: object, lines: str = "") -> Result:
        with self.started(*arguments) as process:
            out, err = process.communicate(lines, PATIENCE)
            return Result(process.returncode, out, err)

    def out(self, *arguments: object, lines: str = "") -> str:
        result = self(*arguments, lines=lines)
        assert (result.status, result.err) == (0, ""), result
        return result.out

    def json(self, *arguments: object) -> Any:
        return json.loads(self.out(*arguments))

    @contextmanager
    def started(self, *arguments: object) -> Iterator["subprocess.Popen[str]"]:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen([PROGRAM, *map(str, arguments)], env=self.environment, text=True, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()


@contextmanager
def temporary_home(**variables: str) -> Iterator[Command]:
    with tempfile.TemporaryDirectory(prefix="tucan-test-") as folder:
        command = Command(Path(folder, "a home"), variables)
        try:
            yield command
        finally:
            command.out("down")


def read_until(process: "subprocess.Popen[str]", words: str) -> None:
    assert any(words in line for line in process.stderr), f"The process ended before it said {words!r}."
