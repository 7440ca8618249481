import pytest

from tucan_actors.language.self_corrections import corrected, without_denied

MEANT = {
    "pulse 80, no sorry, 88": "pulse 88",
    "book Tuesday... no, Wednesday": "book Wednesday",
    "book Tuesday at 10, no, Wednesday please": "book Wednesday at 10",
    "BP 120 over 80 actually 122 over 80": "BP 122 over 80",
    "start amlodipine 5 mg daily, make that 10 mg": "start amlodipine 10 mg daily",
    "order a CBC no wait an A1c": "order an A1c",
    "with Dr. Chen sorry Dr. Patel on Monday": "with Dr. Patel on Monday",
    "move Monday to Tuesday no Friday": "move Monday to Friday",
    "pulse 70 no 72 sorry 74": "pulse 74",
}


@pytest.mark.parametrize(("said", "meant"), MEANT.items())
def test_a_correction_replaces_the_one_thing_of_its_kind(said, meant):
    assert corrected(said) == meant


@pytest.mark.parametrize(
    "said",
    [
        "BP 128 over 82, no sorry, 138",
        "pulse eighty two no three",
        "order a CBC and a TSH, sorry, a ferritin",
        "cough, no fever",
        "order a CBC no TSH",
        "any Tuesday, no Wednesdays",
        "ID 123 group no 456",
        "order a CBC, actually a TSH too",
        "stop metformin, no, keep it",
    ],
)
def test_what_may_not_be_a_correction_or_could_correct_several_things_is_left(said):
    assert corrected(said) == said


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("book not Tuesday but Monday", "book Monday"),
        ("not on Tuesday, on Wednesday at 3", "on Wednesday at 3"),
        ("Wednesday, not Tuesday.", "Wednesday."),
        ("not the first one, the second one", "the second one"),
        ("not Tuesday or Wednesday", None),
        ("not Monday, Tuesday or Wednesday", None),
        ("not Tuesday-Thursday", None),
        ("not Tuesdays, Wednesdays", None),
        ("next week but not Tuesday, Wednesday", None),
        ("next week, not Tuesday", None),
    ],
)
def test_what_is_denied_in_favour_of_its_like_is_left_out(said, meant):
    assert without_denied(said) == (meant or said)
