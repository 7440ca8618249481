"""No line of `tucan form fill` answers a question that it was not meant for."""

import json
import os
from contextlib import nullcontext

import anyio
import pytest

from tests.actors.forms.filling import form, item, options, values
from tucan_contracts.identity import Identity
from tucan_deploy.cli import connections, filling, forms

pytestmark = pytest.mark.anyio

NONE, SOME, ALL = "Not at all", "Several days", "Nearly every day"
MOODS = [item(id, "choice", answerOption=options(NONE, SOME, ALL)) for id in "abc"]
HABITS = [item(id, "boolean") for id in "abc"]
IF_A = {"enableWhen": [{"question": "a", "operator": "=", "answerBoolean": True}]}
IF_D = {"enableWhen": [{"question": "d", "operator": "=", "answerBoolean": True}]}
GATED = [HABITS[0], HABITS[1] | IF_A, HABITS[2]]
PERSON = [item("a", "integer"), item("b", "integer"), item("c", "string")]
TEXTS = [item(id, "string") for id in "ab"]
MIXED = [MOODS[0], item("d", "boolean"), item("e", "date"), HABITS[1] | IF_D, item("f", "string")]


def unsure(line: int) -> str:
    return (
        f"Line {line} was not understood for certain, and the line after it could be meant for the same question or"
        f" for the next. Reword it. The form was not submitted, and lacks line {line} and the rest."
    )


@pytest.fixture
def fill(clinic, tmp_path, monkeypatch):
    """With a list, each line is written once its question is shown."""

    async def run(items, lines):
        file, (out, into), printed, faults = tmp_path / "form.json", os.pipe(), [], [""]
        file.write_text(json.dumps(form(*items)))
        with os.fdopen(out) as stdin, os.fdopen(into, "wb", buffering=0) as writer, anyio.fail_after(120):

            def shown(*_, **__):
                if lines and isinstance(lines, list):
                    writer.write(f"{lines.pop(0)}\n".encode())
                else:
                    writer.close()

            if not isinstance(lines, list):
                writer.write(lines if isinstance(lines, bytes) else lines.replace("|", "\n").encode())
            monkeypatch.setattr("sys.stdin", stdin)
            monkeypatch.setattr(connections, "client", lambda who: nullcontext(clinic.client(who.role)))
            monkeypatch.setattr(filling, "print", shown, raising=False)
            monkeypatch.setattr(forms, "say_json", printed.append)
            monkeypatch.setattr(forms, "complain", faults.append)
            try:
                await forms._fill(Identity(clinic.slug, "doc", "clinician"), file, None, None)
                assert faults == [""]
            except forms.Exit:
                assert faults[-1]
        return printed[0]["status"], [value for _, value in values(printed[0].get("item", []))], faults[-1]

    return run


@pytest.mark.parametrize(
    ("items", "lines", "kept", "line"),
    [
        (MOODS, "not at all|purple|every day", [NONE], 2),
        (MOODS, "not at all|purple|every day||", [NONE], 2),
        (MOODS, "not at all|purple|every day|done", [NONE], 2),
        (MOODS, "every day|sometimes|not at all", [ALL], 2),
        (MOODS, "every day|yes|not at all", [ALL], 2),
        (MIXED, "purple|no|2020-03-04|Köln", [], 1),
        (GATED, "purple|no|no", [], 1),
        ([MOODS[0], *HABITS[1:]], "sometimes|yes|no", [], 1),
        (PERSON, "41|no|7", [41], 2),
        (PERSON, b"41\n\xbd\n7", [41], 2),
    ],
)
async def test_lines_that_could_be_meant_for_two_questions_answer_neither(fill, items, lines, kept, line):
    assert await fill(items, lines) == ("in-progress", kept, unsure(line))


@pytest.mark.parametrize(
    ("items", "lines", "answers"),
    [
        (MOODS, "not at all|purple|every day|several days", [NONE, ALL, SOME]),
        (MOODS, "My answers|not at all|every day|several days||yes|", [NONE, ALL, SOME]),
        (HABITS, "purple|no|no|yes", [False, False, True]),
        (MIXED, "sometimes|yes|yes|2020-03-04|no|Köln", [SOME, True, "2020-03-04", False, "Köln"]),
        (MIXED, "every day|yes|soon|2020-03-04|no|Köln|", [ALL, True, "2020-03-04", False, "Köln"]),
        (GATED, ["purple", "yes", "purple", "no", "yes"], [True, False, True]),
        (MOODS, ["sometimes", "no", "purple", "every day", "", "not at all"], [ALL, NONE]),
        (PERSON, "41|2|Köln|review|yes", [41, 2, "Köln"]),
        (PERSON, "41\r\n2\r\nKöln\r\n".encode("utf-16"), [41, 2, "Köln"]),
        (PERSON, "41\r2\rKöln\r".encode("utf-8-sig"), [41, 2, "Köln"]),
    ],
)
async def test_a_question_is_answered_again_by_a_reaction_or_by_lines_that_fit_exactly(fill, items, lines, answers):
    assert await fill(items, lines) == ("completed", answers, "")


async def test_a_yes_that_the_next_question_could_not_take_confirms_a_read_back(fill):
    assert await fill(MOODS, "sometimes|yes|not at all") == ("in-progress", [SOME, NONE], "")


@pytest.mark.parametrize(
    ("items", "lines", "kept", "surplus"),
    [
        (MOODS, "not at all||every day|several days|yes", [NONE], 4),
        (TEXTS, "Answers|Köln|Baker", [], 3),
        (HABITS, "yes|yes|yes|no", [True] * 3, 4),
    ],
)
async def test_a_line_that_is_left_over_stops_the_form_and_leaves_out_what_may_have_slipped(
    fill, items, lines, kept, surplus
):
    status, answers, fault = await fill(items, lines)

    assert (status, answers, fault.partition(".")[0]) == ("in-progress", kept, f"Line {surplus} answers no question")


@pytest.mark.parametrize("lines", ["Answers|Köln|Baker|yes", "Export 2027|Köln|Baker|no|yes"])
async def test_a_heading_that_a_free_text_would_take_is_not_submitted(fill, lines):
    status, answers, fault = await fill([*TEXTS, HABITS[2]], lines)

    assert (status, answers, "Or line 1 is a heading" in fault) == ("in-progress", [], True)


async def test_input_that_ends_before_the_form_is_printed_as_far_as_it_got_with_its_second_tries(fill):
    assert await fill(MOODS, "purple|every day") == ("in-progress", [ALL], "")
