"""Fails a run of all the actors' tests if some tool of the catalogue never did its job in one of them."""

from pathlib import Path

import pytest

from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.runner import Runner

FOLDER = Path(__file__).parent / "actors"
LAST = "test_every_tool_has_done_its_job_in_some_test"

unused = {tool.name for tool in CATALOGUE}


@pytest.fixture(autouse=True)
def _note_tools(request, monkeypatch):
    run = Runner.run

    async def noting(runner, call):
        finding = await run(runner, call)
        if finding.status in ("answered", "needs_approval") or finding.choices:
            unused.discard(call.tool.name)
        return finding

    if request.path.is_relative_to(FOLDER):
        monkeypatch.setattr(Runner, "run", noting)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: item.name == LAST)
    whole = set(FOLDER.rglob("test_*.py")) <= {item.path for item in items} and not config.option.keyword
    if items and items[-1].name == LAST and not whole:
        items[-1].add_marker(pytest.mark.skip("it needs a run of all of tests/actors"))
