"""What the manual and the help name exists, and what exists is named."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

import pytest
from typer.main import get_command

from tests.manual.pages import PAGES, ROOT, Page
from tucan_bus.settings import Settings
from tucan_deploy.asyncapi import public_subjects
from tucan_deploy.cli import app
from tucan_deploy.cli.table import COMMANDS

TUCAN = get_command(app([name for panel in COMMANDS.values() for name in panel]))

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def commands(group: Any = TUCAN, path: str = "tucan") -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        elif not command.hidden:
            yield f"{path} {name}", command


def options(command: Any) -> set[str]:
    return {"--help", *(name for one in command.params for name in (*one.opts, *one.secondary_opts))}


def unknown_words(line: str) -> list[str]:
    command, unknown = TUCAN, []
    words = iter(re.split(r" [|&;<>#]", re.sub(r"\"[^\"]*\"|'[^']*'", "TEXT", line))[0].split()[1:])
    for word in (word.strip("[],").partition("=")[0] for word in words):
        if re.match(r"--?[a-z]", word):
            unknown += [] if word in options(command) else [word]
            if word == "--home":
                next(words, None)
        elif hasattr(command, "commands") and word.islower():
            if word not in command.commands:
                return [word]
            command = command.commands[word]
    return unknown


def code_of(page: Page) -> list[str]:
    shell = "".join(block.text for block in page.blocks if block.language in ("sh", "console", ""))
    lines = shell.replace("\\\n", "").splitlines()
    return [*(" ".join(span.split()) for span in re.findall(r"`([^`]+)`", page.prose)), *lines]


@cache
def source() -> str:
    files = (*ROOT.glob("*/tucan_*/**/*.py"), *ROOT.glob("tests/**/*.py"))
    return "".join(file.read_text() for file in (*files, *ROOT.glob("deploy/*.yaml")))


@each_page
def test_links_lead_somewhere(page: Page) -> None:
    def leads_somewhere(link: str) -> bool:
        name, _, anchor = link.partition("#")
        target = page.path.parent / name if name else page.path
        return target.exists() and (not anchor or anchor in Page(target).anchors)

    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.prose)
    assert [link for link in links if not leads_somewhere(link)] == []


@each_page
def test_commands_and_their_options_exist(page: Page) -> None:
    lines = [found for code in code_of(page) for found in re.findall(r"(?:^|\$ |\| |bin/)(tucan .*)", code)]
    assert {line: unknown for line in lines if (unknown := unknown_words(line))} == {}


@each_page
def test_lone_options_make_targets_and_variables_exist(page: Page) -> None:
    code = "\n".join(code_of(page))
    known = options(TUCAN).union(*(options(command) for _, command in commands()))
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    settings = {f"TUCAN_{name.upper()}" for name in Settings.__struct_fields__}
    assert [
        *(name for name in re.findall(r"^--[a-z-]+", code, re.MULTILINE) if name not in known),
        *(name for name in re.findall(r"\bmake ([a-z-]+)", code) if name not in targets),
        *(name for name in re.findall(r"TUCAN_[A-Z_]+", code) if name not in settings and name not in source()),
    ] == []


def test_an_unknown_command_or_option_would_be_noticed() -> None:
    lines = ("tucan asks", "tucan org delete", "tucan --home h down --force", 'tucan ask --org x "a --b" | jq -r')
    assert list(map(unknown_words, lines)) == [["asks"], ["delete"], ["--force"], []]


def test_each_commands_help_has_examples_that_it_would_accept() -> None:
    examples = {path: re.findall(r"^tucan .*", command.help, re.MULTILINE) for path, command in commands()}
    assert [path for path, lines in examples.items() if not lines] == []
    assert [line for lines in examples.values() for line in lines if unknown_words(line)] == []


def test_the_manual_names_every_command_subject_page_and_dependency() -> None:
    def text(name: str) -> str:
        return (ROOT / name).read_text()

    project = tomllib.loads(text("pyproject.toml"))["project"]
    required = (*project["dependencies"], *project["optional-dependencies"]["voice"])
    packages = [re.match(r"[\w-]+", requirement)[0] for requirement in required]
    assert [
        *(path for path, _ in commands() if path not in text("docs/commands.md")),
        *(one.name for one in public_subjects() if f"`{one.name}`" not in text("docs/api.md")),
        *(page.name for page in PAGES if page.path.parent.name == "docs" and page.name not in text("README.md")),
        *(name for name in packages if name not in text("docs/licences.md")),
    ] == []
