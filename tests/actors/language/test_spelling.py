import pytest

from tucan_actors.language.spelling import corrections


@pytest.mark.parametrize(
    ("typed", "meant"), [("metforman", "metformin"), ("potasium", "potassium"), ("hypotention", "hypotension")]
)
def test_a_typo_is_mended(typed, meant):
    assert corrections(typed) == [meant]


@pytest.mark.parametrize("typed", ["hydroxyzine", "creatine", "wright", "hba2", "ldk"])
def test_a_real_word_or_a_short_code_is_not_turned_into_another(typed):
    assert corrections(typed) == []


def test_a_word_between_two_drugs_gives_both():
    assert corrections("prednisoone") == ["prednisolone", "prednisone"]
