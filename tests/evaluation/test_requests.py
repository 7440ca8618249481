import pytest

from tests.evaluation import requests, scoring
from tucan_deploy import sample

pytestmark = pytest.mark.anyio

TARGET = 0.85


@pytest.mark.parametrize("file", sorted(scoring.FOLDER.glob("requests-*.yaml")), ids=lambda file: file.stem)
async def test_most_everyday_requests_are_done_without_a_model_and_none_wrongly(new_clinic, file):
    clinic = await new_clinic(sample.ORG.timezone)
    await clinic.load_paths(sample.FILES)

    results = await requests.run(clinic, file)

    print(scoring.report(results))
    everyday = [result for result in results if result.is_everyday]
    assert [str(result) for result in results if result.verdict.startswith("wrong")] == []
    assert sum(result.verdict == "right" for result in everyday) >= TARGET * len(everyday)
