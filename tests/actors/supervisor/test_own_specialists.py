import pytest

from tests.scripted_model import says
from tucan_actors.specialists import store
from tucan_actors.specialists.instructions import Instructions
from tucan_actors.specialists.templates import Specialist
from tucan_contracts.errors import BadRequest, NotFound
from tucan_deploy.cli import agents

pytestmark = pytest.mark.anyio


def template(instructions="Be brief.", categories="clinical", more=""):
    lines = "".join(f"  {line}\n" for line in instructions.splitlines())
    return f"description: Ours.\ncategories: [{categories}]\n{more}instructions: |\n{lines}"


async def test_an_added_specialist_answers_by_name_with_its_own_tools_in_its_org_alone(clinic, new_clinic, model):
    await store.add(clinic.database, clinic.slug, "reader", template())

    read = await clinic.ask("last A1c", patient_id="ada", agent="reader")
    await model.ask(says("Hello."), text="Record BP 128/82", agent="reader")
    elsewhere = await (await new_clinic()).ask("last A1c", agent="reader")

    assert (read.agent, read.text) == ("reader", "HbA1c 7.2 % on 2026-11-02.")
    assert "record_vitals" not in [tool["function"]["name"] for tool in model.requests[0]["tools"]]
    assert (elsewhere.status, elsewhere.error.code) == ("refused", "bad_request")


async def test_an_override_its_change_and_its_removal_each_hold_from_the_next_turn(clinic, model):
    for text in (
        "Allergic to {{ slices.allergies|join(', ', attribute='name') }}.",
        "For {{ patient.name if patient }}.",
    ):
        await store.add(clinic.database, clinic.slug, "tucan", template(text))
        await model.ask(says("Hello."))
    await store.remove(clinic.database, clinic.slug, "tucan")
    await model.ask(says("Hello."))

    openings = [request["messages"][0]["content"].split(".")[0] for request in model.requests]
    assert openings == ["Allergic to Penicillin", "For Ada Quill", "You are TUCAN, the assistant of Test Clinic"]
    with pytest.raises(NotFound):
        await store.remove(clinic.database, clinic.slug, "tucan")


async def test_instructions_never_show_a_slice_that_was_not_read_as_empty(clinic, model):
    render = Instructions("{{ slices.allergies|join(attribute='name') or 'None.' }}")

    assert "could not be read" in render(await clinic.context("ada", "staff"))


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("description: a\n categories: b: c", "line 2: mapping values are not allowed here."),
        (template(categories="surgery"), "Invalid enum value 'surgery' - at `$.categories[0]`"),
        (template(more="limits: {steps: 99}\n"), "Expected `int` <= 20 - at `$.limits.steps`"),
        (template(more="also: [fly]\n"), "also: it has no tool called fly."),
        (template("Hi.\n{% if x %}"), "instructions, line 2: Unexpected end of template"),
        (template("Hi.\n{{ clinic }}"), "instructions, line 2: clinic is not one of org, identity,"),
        (template("Hi.\n{% for a in slices.labs %}{{ a.nmae }}{% endfor %}"), "instructions, line 2: 'tucan_c"),
        (template("{{ patient.name }}"), "instructions, line 1: 'None' has no attribute 'name' when no chart is open."),
        (template("{{ org.__class__ }}"), "instructions, line 1: access to attribute '__class__'"),
        (template("{{ 'a' * 99 }}"), "instructions, line 1: Mul is not allowed."),
        (template("{{ org.name.ljust(99) }}"), "instructions, line 1: Call is not allowed."),
        (template("{{ 'a'|center(99) }}"), "instructions, line 1: center is not one of"),
        (template("{{ 'abcdefgh'" + "|join('abcdefgh')" * 9 + " }}"), "instructions, line 1: the text is longer"),
        (template("{% for a in 'abcdefghij' %}" * 9 + "{% endfor %}" * 9), "instructions, line 1: the loops take"),
    ],
)
def test_a_faulty_template_is_refused_with_the_place_and_the_cause(source, fault):
    with pytest.raises(BadRequest) as refused:
        Specialist.parse("ours", source)

    assert str(refused.value).startswith(f"The specialist ours is faulty: {fault}")


async def test_the_commands_add_list_and_remove(clinic, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tucan_bus.settings.load", lambda: clinic.settings)
    (file := tmp_path / "reader.yaml").write_text(template())

    await agents.add(file, clinic.slug)
    await agents.add(file, clinic.slug, "clinical")
    await agents.remove("reader", clinic.slug)
    await agents.replace("labs", clinic.slug)
    capsys.readouterr()
    await agents.list_(clinic.slug)
    await agents.adapters(clinic.slug)

    changed = [line for line in capsys.readouterr().out.splitlines() if "Ours" in line or clinic.slug in line]
    assert changed == ["clinical (override): Ours.", f"labs: adapter-labs_{clinic.slug}"]
    with pytest.raises(BadRequest, match="name"):
        await agents.add(file, clinic.slug, "supervisor")
