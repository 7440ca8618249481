import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tucan_deploy.asyncapi import document

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def errors(made: dict) -> list[str]:
    if not (shutil.which("node") and (HERE / "node_modules").is_dir()):
        pytest.skip("AsyncAPI's parser is not installed; `make test` installs it where there is apt or Node.")
    return json.loads(subprocess.check_output(["node", HERE / "validate.js"], input=json.dumps(made), text=True))


def test_the_committed_document_is_the_generated_one() -> None:
    committed = json.loads((ROOT / "docs/asyncapi.json").read_bytes())
    assert committed == json.loads(json.dumps(document())), "Run `make asyncapi`."


def test_asyncapis_parser_accepts_it() -> None:
    assert errors(document()) == []


def test_the_parser_would_notice_a_fault() -> None:
    broken = document() | {"channels": {}, "operations": {"turn": {"action": "ask"}}, "components": {}}
    assert errors(broken) != []


def test_no_public_subject_is_declared_where_the_document_would_miss_it() -> None:
    sources = (file.read_text() for file in ROOT.glob("*/tucan_*/**/*.py"))
    declared = {name for source in sources for name in re.findall(r'\bApi\(\s*"([^"]+)"', source)}
    assert declared == {name for name, one in document()["operations"].items() if one["action"] == "receive"}


def test_a_fields_limits_and_comment_reach_its_schema() -> None:
    assert document()["components"]["schemas"]["Decision"]["properties"]["reason"] == {
        "anyOf": [{"type": "string", "maxLength": 1000, "pattern": r"^[^\x00]*$"}, {"type": "null"}],
        "default": None,
        "description": "Needed to approve despite a warning.",
    }
