"""`tucan chat` on a terminal."""

import os
import pty
import re
import select
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

import pytest

from tests.deploy.command import GARCIA, PATIENCE, PROGRAM, Command
from tucan_deploy.cli.replies import columns

PROMPT = "Maria Garcia> "


@dataclass
class Terminal:
    descriptor: int

    def type(self, keys: str, until: str = PROMPT) -> list[str]:
        os.write(self.descriptor, keys.encode())
        shown, data = "", b""
        while not shown.endswith(until):
            assert select.select([self.descriptor], [], [], PATIENCE)[0], shown
            data += os.read(self.descriptor, 65536)
            shown = re.sub(r"\x1b\[[?\d;]*[a-zA-Z]", "", data.decode(errors="replace")).replace("\r\n", "\n")
        return [line.rpartition("\r")[2] for line in shown.split("\n")]


@pytest.fixture
def terminal(cli: Command) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    arguments = [PROGRAM, "chat", "--org", "riverside", "--patient", "garcia"]
    environment = cli.environment | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as chat:
        try:
            opened = Terminal(ours)
            opened.type("", until="> ")
            assert GARCIA in opened.type("last A1c\n")
            yield opened
        finally:
            chat.kill()
            os.close(ours)
            os.close(theirs)


def test_an_earlier_line_comes_back_with_the_up_key(terminal: Terminal) -> None:
    assert terminal.type("\x1b[A\n")[:3] == ["last A1c", "HbA1c 7.2 % on 2026-11-02.", "Sources: Observation/a1c-3"]


def test_a_yes_that_was_typed_ahead_approves_nothing(terminal: Terminal) -> None:
    assert "What you typed before this proposal appeared was not sent." in terminal.type("record BP 128/82\nyes\n")
    assert "Rejected. Nothing was written." in terminal.type("no\n")


def test_a_part_of_the_chart_is_shown_as_a_table(terminal: Terminal) -> None:
    rows = [line.split() for line in terminal.type("/chart allergies\n")]
    assert ["2009-04-17", "sulfonamides", "AllergyIntolerance/sulfa"] in [row[:3] for row in rows]


def test_a_list_is_cut_into_columns_only_where_every_item_can_be() -> None:
    assert columns(["Hb (blood) 12 g/dL on 2026-01-02 (low)", "BMI 29 on 2026-03"]) == [
        ["-", "Hb (blood) 12 g/dL", "on 2026-01-02 (low)"],
        ["-", "BMI 29", "on 2026-03"],
    ]
    assert columns(["Losartan (50 mg)", "Aspirin"]) == [["-", "Losartan (50 mg)"], ["-", "Aspirin"]]
