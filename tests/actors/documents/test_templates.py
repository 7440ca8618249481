import pytest

from tucan_actors.documents import templating
from tucan_actors.documents.letter import Block
from tucan_contracts.documents import Template
from tucan_contracts.errors import BadRequest, Forbidden

pytestmark = pytest.mark.anyio


async def test_a_template_added_in_a_turn_is_used_once_approved(clinic, say):
    reply = await say("add a template called recall: Dear {{ patient_name }},\nplease call us.")
    assert reply.text == "Add the template “recall” (en).\nApprove? (yes or no)"
    assert await clinic.client().templates("recall") == ()

    await clinic.approve(reply, "admin")

    assert "- recall (en: the clinic's own)\n" in (await clinic.ask("list the templates", "admin")).text
    drafted = await say("draft a letter from the recall template")
    assert "\n\nDear Ada Okafor,\nplease call us.\n\n" in drafted.text
    await clinic.approve(drafted)


async def test_an_org_replaces_a_template_for_itself_alone(clinic, new_clinic, say):
    await clinic.client("admin").add_template(Template("Sick note", "Away until {{ last_day }}."))

    assert "\n\nAway until 3 January 2027.\n\n" in (await say("sick note for 2 days")).text
    assert [one.own for one in await (await new_clinic()).client().templates("sick-note")] == [False, False]


async def test_staff_have_no_templates_and_a_fault_is_refused_in_a_turn(clinic):
    with pytest.raises(Forbidden):
        await clinic.client("staff").add_template(Template("recall", "Hello"))
    assert (await clinic.ask("list the templates", "staff")).status == "refused"
    reply = await clinic.ask("add a template called recall: {{ 1 + 1 }}")
    assert (reply.status, reply.text[:54]) == ("refused", "The template is faulty in line 1: Add is not allowed. ")


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        ("a", "Hello\n{% if %}", "line 2: Expected an expression"),
        ("a", "\n\n{% if false %}{{ nmae }}{% endif %}", "line 3: there is no variable nmae"),
        ("a", "{{ clinic.title }}", "line 1: the only attributes"),
        ("a", "{% for n in range(9) %}{% endfor %}", "line 1: Call is not allowed"),
        ("a", "{% include 'other' %}", "line 1: Include is not allowed"),
        ("a", "\n{{ problems < 3 }}", "line 2: it cannot be filled"),
        ("sick-note", "{{ problems }}", "line 1: there is no variable problems"),
        ("a", "{% for a in labs %}" * 5 + "x" + "{% endfor %}" * 5, "more than 100,000 characters"),
        ("a", "{% for a in labs %}" * 9 + "{% endfor %}" * 9, "seconds to fill"),
        ("a", "x" * 20_001, "1 to 20,000 characters"),
    ],
    ids=range(10),
)
def test_a_faulty_template_is_refused_with_line_and_cause(name, source, fault, monkeypatch):
    if "seconds" in fault:
        monkeypatch.setattr(templating, "MOST_SECONDS", 0.05)
    with pytest.raises(BadRequest, match=fault):
        templating.check(name, source)


def test_a_value_is_never_markup():
    filled = templating.check("a", "# Advice\n{{ remarks }}").fill({"remarks": "# {{ 1 }}\n- 2.5"})

    assert filled == (Block("heading", "Advice"), Block("line", "# {{ 1 }}"), Block("line", "- 2.5"))
