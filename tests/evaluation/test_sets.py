"""Every labelled set, with no model."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tucan_deploy import sample
from tucan_deploy.evaluation import cases, scores, trials

pytestmark = pytest.mark.anyio


def sets(name):
    return pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob(f"{name}-*.yaml")), ids=lambda f: f.stem)


async def assert_none_wrong(clinic, labelled, share_right):
    results = [await trials.run(clinic.client, case) for case in labelled]

    everyday = scores.of("everyday", [result for result in results if result.case.is_everyday])
    print(everyday, *(result for result in results if result.verdict.outcome != "right"), sep="\n")
    assert [str(result) for result in results if result.verdict.outcome == "wrong"] == []
    assert everyday.accuracy >= share_right


async def test_most_of_the_built_in_set_is_right_and_none_wrong(new_clinic):
    clinic = await new_clinic(sample.ORG.timezone, sample.ORG.name)
    await clinic.load_paths(*cases.CLINIC)

    await assert_none_wrong(clinic, cases.load(cases.BUILT_IN), 0.8)


async def test_other_wordings_of_what_the_built_in_set_found_are_all_right(new_clinic):
    clinic = await new_clinic(sample.ORG.timezone, sample.ORG.name)
    await clinic.load_paths(*cases.CLINIC)

    await assert_none_wrong(clinic, cases.load(Path(__file__).with_name("mended.yaml")), 1)


@sets("questions")
async def test_nine_in_ten_everyday_questions_are_answered_and_none_wrongly(clinic, file):
    await clinic.load_paths(cases.CHARTS)

    await assert_none_wrong(clinic, cases.load(file), 0.9)


@sets("requests")
async def test_most_everyday_requests_are_done_and_none_wrongly(new_clinic, file):
    clinic = await new_clinic(sample.ORG.timezone)
    await clinic.load_paths(sample.FILES)

    await assert_none_wrong(clinic, cases.load(file), 0.85)


@pytest.mark.parametrize("spoken", [True, False], ids=["spoken", "typed"])
@sets("answers")
async def test_nearly_all_answers_are_read_at_once_and_none_is_saved_wrongly(clinic, shared_data, file, spoken):
    labelled = cases.load(file, forms=shared_data / "forms")

    await assert_none_wrong(clinic, [replace(case, spoken=spoken) for case in labelled], 0.95)
