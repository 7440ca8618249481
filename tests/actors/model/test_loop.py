import asyncio
import json

import pytest

from tests.scripted_model import BREAK, STALL, call, calls, delta, says
from tucan_actors.model.probe import Probe, probe
from tucan_actors.records import orgs
from tucan_contracts.api import QuickActions, TextDelta, TurnReply
from tucan_contracts.identity import ModelSettings

pytestmark = pytest.mark.anyio

A1C, POTASSIUM = "HbA1c 7.2 % on 2026-11-02.", "Potassium 4.4 mmol/L on 2026-11-02."
ARGUMENTS = '{"tests": ["A1c"]}'
RAW_CALL = f'{{"name": "measurement", "arguments": {ARGUMENTS}}}'
# Puts FHIR read and search on the model's shortlist.
ABOUT_RESOURCES = "Would a search of the FHIR resources, or reading one, help here?"
FINE = "That deserves a closer look."


def more_arguments(text):
    return delta(tool_calls=[{"index": 0, "function": {"arguments": text}}])


async def tools_run(clinic, reply):
    return [one.tool for one in (await clinic.client().replay(reply.turn_id)).calls]


@pytest.mark.parametrize(
    "step",
    [
        pytest.param([call("measurement", ""), *map(more_arguments, ARGUMENTS), delta("tool_calls")], id="in pieces"),
        pytest.param([call("measurement", {"tests": ["A1c"]}), delta("tool_calls")], id="arguments as an object"),
        pytest.param([call("measurement", "{'tests': ['A1c',]"), delta("tool_calls")], id="broken JSON"),
        pytest.param([call("measurement", json.dumps(ARGUMENTS)), delta("tool_calls")], id="encoded twice"),
        pytest.param(calls("measurement", tests="A1c", period=None), id="no list, and a null"),
        pytest.param([call("measurement", ARGUMENTS, index=None, id=None), delta("tool_calls")], id="no index or id"),
        pytest.param([call("measurement", ARGUMENTS), delta("stop")], id="stop after a call"),
        pytest.param([{"choices": []}, *calls("measurement", tests=["A1c"]), {"usage": {}}], id="no choices"),
        pytest.param(says(f"<tool_call>\n{RAW_CALL}\n</tool_call>"), id="raw tool_call"),
        pytest.param(says(f"<think>I guess 9.9. Or not.</think><tool_call>{RAW_CALL}"), id="raw think, open tag"),
        pytest.param(says(f"<tools>\n{RAW_CALL}\n</tools>"), id="raw tools"),
        pytest.param(says(RAW_CALL.replace("arguments", "parameters")), id="bare JSON"),
    ],
)
async def test_each_servers_way_of_calling_a_tool_works(model, step):
    reply = await model.ask(step, says("[t1]"))

    assert (reply.status, reply.text) == ("answered", A1C)
    made, result = model.requests[1]["messages"][-2:]
    assert json.loads(made["tool_calls"][0]["function"]["arguments"])["tests"] in (["A1c"], "A1c")
    assert result == {"role": "tool", "tool_call_id": made["tool_calls"][0]["id"], "content": f"[t1] {A1C}"}


@pytest.mark.parametrize("ids", [("a", "b"), (None, None), ("same", "same")])
async def test_parallel_calls_at_one_index_stay_apart(model, ids):
    both = [call("measurement", ARGUMENTS, id=ids[0]), call("measurement", '{"tests": ["potassium"]}', id=ids[1])]

    reply = await model.ask([*both, delta("stop")], says("[t1] [t2]"))

    assert reply.text == f"{A1C} {POTASSIUM}"


async def test_a_call_whose_empty_arguments_were_dropped_runs(clinic, model):
    reply = await model.ask([call("chart_summary", None), delta("tool_calls")], says("[t1]"))

    assert await tools_run(clinic, reply) == ["chart_summary"]


async def test_reasoning_is_not_shown(model):
    assert (await model.ask(says(f"<think>Let me see. It may be wise. </think>\n{FINE}"))).text == FINE


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        (calls("delete_chart"), "There is no such tool."),
        (calls("measurement", tests=["A1c"], patient="other"), "The call must look like this"),
        (calls("measurement", tests=["A1c"], period="whenever"), "`period` is not known"),
        (calls("search_resources", query="Observation?performer=x"), "Search takes only"),
    ],
)
async def test_a_bad_call_is_explained_to_the_model(model, step, advice):
    reply = await model.ask(
        step, calls("measurement", tests=["A1c"]), says("[t1]"), text=f"{ABOUT_RESOURCES} lately", agent="clinical"
    )

    assert model.requests[1]["messages"][-1]["content"].startswith(f"Error: {advice}")
    assert reply.text == A1C


async def test_a_tool_cannot_reach_another_chart(clinic, model):
    subject = {"reference": "Patient/bob"}
    await clinic.load({"resourceType": "Patient", "id": "bob"}, {"resourceType": "Flag", "id": "f", "subject": subject})

    reply = await model.ask(
        calls("read_resource", reference="Flag/f"),
        calls("search_resources", query="Flag?patient=bob"),
        says("[t1]"),
        text=ABOUT_RESOURCES,
        agent="clinical",
    )

    results = [message["content"] for message in model.requests[2]["messages"] if message["role"] == "tool"]
    assert results == [f"[t{n}] No such resource is in this chart." for n in (1, 2)]
    assert reply.citations == ()


async def test_a_schema_constrains_a_model_without_tool_calls(model):
    await model.configure(tool_calls="schema")

    reply = await model.ask(
        says(f'{{"tool": "measurement", "arguments": {ARGUMENTS}}}'),
        says(json.dumps({"tool": "answer", "arguments": {"text": f"[t1]. {FINE}"}})),
    )

    assert reply.text == f"{A1C} {FINE}"
    assert "tools" not in model.requests[0]
    options = model.requests[0]["response_format"]["json_schema"]["schema"]["anyOf"]
    assert {"measurement", "answer"} <= {option["properties"]["tool"]["const"] for option in options}


async def test_a_sentence_goes_out_before_the_model_has_finished(clinic, model):
    go_on = asyncio.Event()
    model.steps = [[*says(f"{FINE} She", finish=None), go_on, *says(" takes metformin.")]]

    seen = []
    async for event in clinic.client().stream("What do you make of her situation?", patient_id="ada"):
        if isinstance(event, TextDelta | TurnReply):
            seen.append(event.text)
            go_on.set()

    assert seen == [FINE, " She takes metformin.", f"{FINE} She takes metformin."]


@pytest.mark.parametrize(
    "fault",
    [429, 503, [STALL], [*says("Her A1c", finish=None), BREAK], says("Her A1c", finish=None), ["{not json"]],
    ids=["429", "503", "stall", "break", "no finish", "garbage"],
)
async def test_a_failed_call_is_tried_again_without_repeating_a_tool(clinic, model, fault):
    await model.configure(timeout=0.5)

    reply = await model.ask(calls("measurement", tests=["A1c"]), fault, says("[t1]"))

    assert (reply.status, reply.text) == ("answered", A1C)
    assert await tools_run(clinic, reply) == ["measurement"]


async def test_a_call_in_a_broken_stream_is_not_run(clinic, model):
    reply = await model.ask([call("measurement", ARGUMENTS), BREAK], says(FINE))

    assert (reply.text, await tools_run(clinic, reply)) == (FINE, [])


async def test_a_break_after_output_fails_the_turn_and_repeats_nothing(model):
    reply = await model.ask([*says(f"{FINE} Her A1c is 7", finish=None), BREAK], says("Never asked for."))

    assert (reply.status, reply.error.code, len(model.requests)) == ("failed", "model_unavailable", 1)
    assert reply.text.startswith(f"{FINE}\nThe model did not finish its answer.")


async def test_a_server_that_stays_silent_fails_the_turn(model):
    await model.configure(timeout=0.2)

    reply = await model.ask([STALL], [STALL], [STALL])

    assert (reply.status, reply.error.message) == ("failed", "The model server sent nothing for 0.2 seconds.")


@pytest.mark.parametrize("status", [307, 400, 401])
async def test_a_refusal_or_redirect_is_final_and_is_not_quoted(model, status):
    reply = await model.ask(status)

    assert (reply.status, reply.error.code, len(model.requests)) == ("failed", "model_failed", 1)
    assert "Quill" not in reply.text + reply.error.message


async def test_a_model_that_repeats_a_call_is_stopped(clinic, model):
    reply = await model.ask(*[calls("measurement", tests=["A1c"])] * 5)

    assert (reply.text, len(model.requests), await tools_run(clinic, reply)) == (A1C, 2, ["measurement"])


async def test_steps_are_bounded(model):
    steps = (calls("measurement", tests=["A1c"], period=f"in {year}") for year in range(2010, 2020))

    await model.ask(*steps, text="What do you make of her situation since she moved?")

    assert len(model.requests) == 5


async def test_a_sentence_cut_by_the_token_limit_is_not_given(model):
    reply = await model.ask(says(f"{FINE} She takes", finish="length"))

    assert reply.text == f"{FINE}\n(The model's answer was cut short.)"


async def test_the_prompt_of_a_second_question_begins_with_the_first(model):
    await model.ask(says(FINE), session_id="s")
    await model.ask(says(FINE), session_id="s", text="Would you worry about her kidneys?")

    first, second = model.requests
    assert second["tools"][:6] == first["tools"][:6]
    assert second["messages"] == [
        *first["messages"],
        {"role": "assistant", "content": FINE},
        {"role": "user", "content": "Would you worry about her kidneys?"},
    ]


async def test_switching_patient_drops_the_others_history(clinic, model):
    await clinic.load({"resourceType": "Patient", "id": "bob", "name": [{"family": "Stone"}]})
    await model.ask(says("She takes metformin."), session_id="s")

    await model.ask(says(FINE), session_id="s", patient_id="bob")

    assert [message["role"] for message in model.requests[1]["messages"]] == ["system", "user"]
    assert "metformin" not in json.dumps(model.requests[1]["messages"]).lower()


async def test_a_model_for_staff_is_shown_nothing_clinical(model):
    reply = await model.ask(calls("measurement", tests=["A1c"]), says("[t1]"), role="staff")

    assert "7.2" not in json.dumps(model.requests) and "Metformin" not in json.dumps(model.requests)
    assert (reply.status, reply.text) == ("refused", "HbA1c: the staff role may not read this.")


async def test_a_chart_tool_with_no_patient_asks_for_one(model):
    reply = await model.ask(calls("measurement", tests=["A1c"]), patient_id=None)

    assert (reply.status, reply.text) == (
        "needs_input",
        "Which patient do you mean? Give a name, a birth date or an MRN.",
    )


async def test_a_direct_question_never_reaches_the_model(model):
    reply = await model.ask(text="last A1c")

    assert (reply.text, reply.model_written, model.requests) == (A1C, False, [])


async def test_the_org_s_model_wins_over_the_installation_s(clinic, model):
    await orgs.set_model(clinic.database, None, ModelSettings(model.url, "of the installation"))
    try:
        await model.ask(says(FINE))
        await orgs.set_model(clinic.database, clinic.slug, None)
        await model.ask(says(FINE))
    finally:
        await orgs.set_model(clinic.database, None, None)

    assert [request["model"] for request in model.requests] == ["scripted", "of the installation"]
    assert (await model.ask()).status == "needs_model"


async def test_the_key_comes_from_its_own_variable_only(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant for another host")
    await model.ask(says(FINE))
    monkeypatch.setenv("TUCAN_MODEL_KEY", "ours")
    await model.ask(says(FINE))

    assert [headers["authorization"] for headers in model.headers] == ["Bearer none", "Bearer ours"]


async def test_quick_actions_from_a_model_follow_the_reply_and_hold_no_values(clinic, model):
    model.steps = [says(FINE), says("1. Is her A1c of 9.9 too high?\n2. What are her allergies?\nShe is fine.")]

    stream = clinic.client().stream("What do you make of her situation?", patient_id="ada", turn_id="t", linger=5)
    events = [event async for event in stream]

    assert (type(events[-2]), events[-1]) == (TurnReply, QuickActions("t", ("What are her allergies?",)))
    request = model.requests[1]
    assert (request["temperature"], request["max_tokens"], "tools" in request) == (0.3, 512, False)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([says("Hi"), calls("measurement", tests=["potassium"]), 400], Probe(True, native=True)),
        (
            [says("Hi"), says("It is 4."), says('{"tool": "measurement", "arguments": {"tests": ["potassium"]}}')],
            Probe(True, schema=True),
        ),
        ([401], Probe(False, problem="The model server answered with HTTP 401. Check the key.")),
    ],
)
async def test_the_probe_says_how_an_endpoint_calls_tools(model, steps, expected):
    model.steps = steps

    assert await probe(ModelSettings(model.url, "scripted")) == expected


async def test_stray_tags_are_not_shown(model):
    reply = await model.ask(calls("measurement", tests=["A1c"]), says("<tools>\n</tools>\n<tools>\n[t1]"))

    assert (reply.status, reply.text) == ("answered", A1C)


async def test_a_reply_of_tags_alone_is_no_answer(model):
    assert (await model.ask(says("<tools>\n"))).status != "answered"


@pytest.mark.parametrize(("text", "kept"), [("What do you make of it?", False), ("And what before she moved?", True)])
async def test_a_period_counts_only_if_the_user_spoke_of_a_time(model, text, kept):
    reply = await model.ask(calls("measurement", tests=["A1c"], period="in 1990"), says("[t1]"), text=text)

    assert ("1990" in reply.text) == kept


async def test_a_made_up_period_that_cannot_be_read_is_dropped_too(model):
    reply = await model.ask(calls("measurement", tests=["A1c"], period="whenever"), says("[t1]"), text="Any idea?")

    assert reply.text == A1C


async def test_advice_on_a_bad_call_is_not_passed_to_the_user(model):
    echo = says("Error: `tests` is not known, or not in this chart. [t1]")

    reply = await model.ask(calls("measurement", tests=["zzz"]), calls("measurement", tests=["A1c"]), echo)

    assert reply.text == A1C
