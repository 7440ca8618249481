import pytest

from tests.clinic import NOW
from tucan_actors.model import embeddings, ranking
from tucan_actors.tools import clinical
from tucan_actors.tools.catalogue import CATALOGUE

pytestmark = pytest.mark.anyio

TOOLS = [tool for tool in clinical.TOOLS if tool.examples]


@pytest.mark.parametrize(
    ("request_text", "wanted"),
    [
        ("how did his sodium develop since the spring", "measurement"),
        ("what number do I ring to get hold of her", "patient_details"),
        ("compute the body mass index", "calculate"),
        ("recap this case for me", "chart_summary"),
    ],
)
async def test_the_shortlist_holds_the_tool_that_fits_by_meaning(request_text, wanted):
    shortlist = [tool.name for tool in await ranking.shortlist(TOOLS, request_text, 3, NOW.date())]

    assert len(shortlist) == 3
    assert wanted in shortlist


async def test_every_tool_is_shown_if_the_embedding_model_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("TUCAN_EMBEDDINGS", str(tmp_path))
    embeddings._model.cache_clear()

    assert await ranking.shortlist(TOOLS, "anything", 3, NOW.date()) == TOOLS


@pytest.mark.parametrize(("text", "wanted"), [("log 120/80", "record_vitals"), ("last creat", "measurement")])
def test_a_tool_that_has_the_words_of_a_request_comes_first(text, wanted):
    assert ranking.ranked([tool for tool in CATALOGUE if tool.examples], text, NOW.date())[0].name == wanted


def test_a_request_that_only_names_someone_is_for_the_search_for_patients():
    tools = [tool for tool in CATALOGUE if tool.examples]

    assert ranking.ranked(tools, "bring up Ines Varga", NOW.date())[0].name == "find_patient"
