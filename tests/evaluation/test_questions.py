import pytest

from tests.evaluation import scoring

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("file", sorted(scoring.FOLDER.glob("questions-*.yaml")), ids=lambda file: file.stem)
async def test_nine_in_ten_everyday_questions_are_answered_without_a_model_and_none_wrongly(clinic, file):
    await clinic.load_paths(scoring.CHARTS)

    results = await scoring.run(clinic, file)

    print(scoring.report(results))
    everyday = [result for result in results if result.is_everyday]
    assert [str(result) for result in results if result.verdict.startswith("wrong")] == []
    assert sum(result.verdict == "right" for result in everyday) >= 0.9 * len(everyday)
