"""Runs each page's blocks in order, in a folder of its own, against the demo's clinic."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.deploy.command import PATIENCE, PROGRAM, Command, temporary_home
from tests.manual.pages import PAGES, ROOT, Block, Page


@pytest.fixture(scope="module")
def stack() -> Iterator[Command]:
    with temporary_home() as command:
        command.out("demo")
        yield command


def run(block: Block, command: Command, folder: Path) -> None:
    def printed(*program: str) -> str:
        path = {"PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(
            program,
            cwd=folder,
            env=command.environment | path,
            input="",
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, f"The block at line {block.line} failed:\n{done.stdout}{done.stderr}"
        return done.stdout

    if block.language == "python":
        printed(sys.executable, "-c", block.text)
    elif block.language == "sh":
        printed("sh", "-ec", block.text)
    else:
        for step in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
            line, _, shown = step.partition("\n")
            got = printed("sh", "-ec", line).strip()
            pattern = ".*".join(map(re.escape, shown.strip().split("...")))
            assert re.fullmatch(pattern, got, re.DOTALL), f"`{line}` printed:\n{got}"


def follow(page: Page, command: Command, folder: Path) -> None:
    (folder / "examples").symlink_to(ROOT / "examples")
    for block in page.blocks:
        if name := block.marks.get("file"):
            (folder / name).write_text(block.text)
        elif block.runs:
            run(block, command, folder)


def edits(page: Page) -> list[Block]:
    return [block for block in page.blocks if "add-to" in block.marks]


RUNNING = [page for page in PAGES if any(block.runs for block in page.blocks)]


@pytest.mark.parametrize("page", [page for page in RUNNING if not edits(page)], ids=lambda page: page.name)
def test_a_pages_examples_run(page: Page, stack: Command, tmp_path: Path) -> None:
    follow(page, stack, tmp_path)


@pytest.mark.parametrize("page", [page for page in RUNNING if edits(page)], ids=lambda page: page.name)
def test_a_pages_changes_to_the_source_work(page: Page, tmp_path: Path) -> None:
    source = tmp_path / "source"
    for package in ROOT.glob("*/tucan_*/"):
        shutil.copytree(package, source / package.relative_to(ROOT))
    for block in edits(page):
        file = source / block.marks["add-to"]
        file.parent.mkdir(exist_ok=True)
        with file.open("a") as opened:
            opened.write(f"\n{block.text}")
    with temporary_home(PYTHONPATH=os.pathsep.join(map(str, source.iterdir()))) as command:
        command.out("demo")
        follow(page, command, tmp_path)


def test_the_examples_that_need_node_run(stack: Command, tmp_path: Path) -> None:
    if not (shutil.which("node") and (ROOT / "examples/node_modules").is_dir()):
        pytest.skip("nats.js is not installed; `make test` installs it where there is apt or Node.")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    login = stack.out("credentials", "--org", "riverside", "--user", "dr-lee", "--role", "clinician")
    (tmp_path / "credentials.json").write_text(login)
    (block,) = (block for page in PAGES for block in page.blocks if block.marks.get("needs") == "Node")
    run(block, stack, tmp_path)
