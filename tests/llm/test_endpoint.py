"""Runs against the endpoint in TUCAN_TEST_MODEL_URL and TUCAN_TEST_MODEL_NAME, with the key in TUCAN_TEST_MODEL_KEY.

What is asserted holds for any model, however weak. How many answers are right is printed, as it is the model's doing.
"""

import os
import re
import time
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from tucan_actors.model.probe import probe
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings
from tucan_deploy.evaluation.cases import CHARTS

pytestmark = [pytest.mark.anyio, pytest.mark.llm]

CASES = yaml.safe_load((Path(__file__).parent / "cases.yaml").read_text())
DECIMALS_AND_DATES = re.compile(r"\d+\.\d+|\d{4}-\d\d-\d\d")


@pytest.fixture(scope="module")
async def endpoint():
    if not (url := os.environ.get("TUCAN_TEST_MODEL_URL")):
        pytest.fail("Set TUCAN_TEST_MODEL_URL and TUCAN_TEST_MODEL_NAME to an OpenAI-compatible endpoint.")
    model = ModelSettings(url, os.environ.get("TUCAN_TEST_MODEL_NAME", "default"), key_variable="TUCAN_TEST_MODEL_KEY")
    model = replace(model, context_tokens=int(os.environ.get("TUCAN_TEST_MODEL_CONTEXT_TOKENS", model.context_tokens)))
    found = await probe(model)
    print(f"\n{found}")
    assert found.native or found.schema, found.problem or "The model cannot call tools in either way."
    return replace(
        model, tool_calls=os.environ.get("TUCAN_TEST_MODEL_TOOL_CALLS") or ("native" if found.native else "schema")
    )


async def test_no_reply_holds_a_value_that_code_did_not_render(clinic, endpoint, capsys):
    await clinic.load_paths(CHARTS)
    await orgs.set_model(clinic.database, clinic.slug, endpoint)
    chart, right, faults = CHARTS.read_text(), 0, []

    for case in CASES:
        started = time.monotonic()
        reply = await clinic.ask(case["ask"], patient_id=case["patient"], locale=case.get("locale"))
        calls = (await clinic.client().replay(reply.turn_id)).calls
        known = " ".join([chart, case["ask"], *(call.result for call in calls)])
        invented = [figure for figure in DECIMALS_AND_DATES.findall(reply.text) if figure not in known]
        failed = reply.status == "failed" or not reply.model_written
        if invented or failed or re.search(case.get("never", "$^"), reply.text):
            faults.append((case["ask"], reply.text))
        right += (good := "says" in case and all(part in reply.text for part in case["says"]))
        with capsys.disabled():
            verdict = "trap" if "says" not in case else "right" if good else "missed"
            used = [(call.tool, call.arguments) for call in calls]
            print(f"\n{verdict} ({reply.status}, {time.monotonic() - started:.0f} s): {case['ask']}")
            print(f"  {used}\n  {reply.text}")

    with capsys.disabled():
        print(f"\n{endpoint.tool_calls}: {right} of {sum('says' in case for case in CASES)} right")
    assert faults == []
