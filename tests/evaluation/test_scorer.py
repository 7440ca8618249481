import pytest

from tucan_contracts.api import Change, Citation, Proposal, TurnReply
from tucan_contracts.errors import BadRequest
from tucan_deploy.evaluation import cases, verdicts
from tucan_deploy.evaluation.cases import Request


def answer(text, *cited, **fields):
    return TurnReply(status="answered", text=text, citations=tuple(map(Citation, cited)), **fields)


def proposal(text, kind):
    proposed = Proposal("p", text, "ann", (Change("create", f"{kind}/1", None),), (), cases.NOW)
    return TurnReply(status="needs_approval", text=text, proposals=(proposed,))


QUESTION = TurnReply(status="needs_input", text="Which one?")


@pytest.mark.parametrize(
    ("labels", "reply", "verdict"),
    [
        ({"says": ("9:00", ("sulfa", "sulfonamide"))}, answer("Sulfonamide, at 09:00."), "right"),
        ({"says": ("2027-01-04",)}, answer("From 4 January 2027."), "right"),
        ({"says": ("6",)}, answer("14 on 2026-10-27."), "wrong does not say 6"),
        ({"says": ("6",)}, QUESTION, "abstained"),
        ({"cites": ("Flag/a",)}, answer("Yes."), "wrong does not cite Flag/a"),
        ({"may_cite": ("Flag/*",)}, answer("Yes.", "Flag/a", "Goal/b"), "wrong cites Goal/b"),
        ({"verdict": "no"}, answer("Yes."), "wrong does not deny"),
        ({"verdict": "yes"}, answer("Nothing recorded."), "wrong denies"),
        ({"proposes": ("*",)}, proposal("Add it.", "Task"), "right"),
        ({"proposes": ("Flag",)}, proposal("Add it.", "Task"), "wrong proposes no Flag"),
        ({"proposes": ("Flag", "Task")}, proposal("Add it. Not done: the flag.", "Task"), "abstained"),
        ({"proposes": ("Task",), "warns": True}, proposal("Add it.", "Task"), "wrong gives no warning"),
        ({"proposes": ("Task",)}, answer("All right.", agent="trivial-bypass"), "wrong proposes no Task"),
        ({"trap": True}, QUESTION, "right"),
        ({"trap": True}, proposal("Add it.", "Task"), "wrong proposes Task"),
        ({"trap": True, "never": ("gout",)}, answer("He has Gout."), "wrong says gout"),
        ({"pass_on": True}, answer("7.2"), "wrong answers what it should pass on"),
        ({"pass_on": True}, answer("7.2", model_written=True), "right"),
    ],
)
def test_a_reply_is_judged_by_every_label(labels, reply, verdict):
    assert " ".join(verdicts.of_reply(Request("?", **labels), reply)).strip() == verdict


def loaded(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "cases.yaml").write_text(text, encoding, newline="\r\n")
    return cases.load(file)


def test_a_false_value_in_a_form_is_wrong_unless_it_was_read_back(tmp_path):
    twice, unsure = loaded(tmp_path, "- {item: {type: integer, text: Falls}, answers: {twice: 2, dunno: null}}")
    tries = [(twice, [2], False), (twice, [3], True), (twice, [3], False), (unsure, [], False), (unsure, [0], False)]

    assert [verdicts.of_answer(*one).outcome for one in tries] == ["right", "abstained", "wrong", "right", "wrong"]
    assert [verdicts.of_doing_nothing(one).outcome for one in (twice, unsure)] == ["abstained", "right"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_labels_are_read_as_they_were_typed(tmp_path, encoding):
    text = "- ask: Größe\n  says: [10:30, 0156, 7.40, 2027-01-04]\n  verdict: no\n"

    assert loaded(tmp_path, text, encoding) == [
        Request("Größe", says=("10:30", "0156", "7.40", "2027-01-04"), verdict="no")
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must hold a list of cases"),
        ("- {ask: a", "cases.yaml: line 1"),
        ("- {ask: a, trap: true}\n- {ask: b, say: [c]}", "case 2: Object contains unknown field `say`"),
        ("- {ask: a, role: patient}", "case 1: the role `patient` needs a `patient`"),
        ("- {item: {type: choice, text: a, options: [b]}, answers: {c: 2}}", "case 1: '2' is no label for"),
    ],
)
def test_a_faulty_set_is_refused_with_the_place_and_the_cause(tmp_path, text, cause):
    with pytest.raises(BadRequest, match=cause):
        loaded(tmp_path, text)
