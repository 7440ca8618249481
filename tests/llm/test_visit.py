"""What is asserted holds for any model. What it wrote, and how much of that was dropped, is printed."""

import re

import pytest

from tests import fhir
from tests.llm.test_endpoint import endpoint  # noqa: F401
from tucan_actors.records import orgs

pytestmark = [pytest.mark.anyio, pytest.mark.llm]

DIALOGUE = """Doctor: What brings you in?
Patient: My left knee has hurt for three weeks.
Doctor: Any fever?
Patient: No.
Doctor: Your blood pressure is one forty over ninety.
Doctor: I think you have gout.
Doctor: Let's order an x-ray of the left knee."""


async def test_a_models_draft_points_to_lines_and_holds_no_other_figure(clinic, endpoint, capsys):  # noqa: F811
    await clinic.load(fhir.patient("ada"))
    await orgs.set_model(clinic.database, clinic.slug, endpoint)
    options = {"vertical": "visit", "patient_id": "ada", "session_id": "visit"}
    await clinic.ask(DIALOGUE, **options)
    draft = await clinic.ask("draft the note", **options)
    with capsys.disabled():
        print(f"\n{draft.text}")
    rows = [row for row in draft.text.partition("\n\n")[0].splitlines() if row.startswith("- ")]
    statements = [re.fullmatch(r"- (.+) \[[1-7](?:(?:, |–)[1-7])*\]\*?", row) for row in rows]
    assert statements and all(statements)
    assert {figure for one in statements for figure in re.findall(r"\d+", one[1])} <= {"3", "140", "90"}
    assert "140/90" in draft.proposals[0].summary
