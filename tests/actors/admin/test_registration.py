import pytest

pytestmark = pytest.mark.anyio


async def test_a_new_patient_gets_an_unused_mrn_and_can_be_asked_about(clinic, desk):
    reply = await desk("Register Jo van Dam, born 4 March 1990, female, cell (413) 555-0111", patient=None)

    (patient,) = await clinic.approve(reply, "staff")

    assert (reply.agent, reply.proposals[0].patient_id) == ("admin", None)
    assert {key: patient[key] for key in ("name", "gender", "birthDate", "telecom")} == {
        "name": [{"use": "official", "family": "van Dam", "given": ["Jo"]}],
        "gender": "female",
        "birthDate": "1990-03-04",
        "telecom": [{"system": "phone", "value": "(413) 555-0111", "use": "mobile"}],
    }
    assert (await desk("what is her MRN", patient=patient["id"])).text == "MRN: 1000002."


async def test_a_date_with_two_readings_gets_a_question_also_beside_an_open_chart(desk):
    assert (await desk("new patient Tom Ray, DOB 3/4/1990")).text == (
        "Which day is 3/4/1990?\n1. 4 March 1990\n2. 3 April 1990"
    )
    assert (await desk("the second one")).proposals[0].summary == "Register a new patient: Tom Ray, born 1990-04-03."
    assert (await desk("yes")).text == "Registered Tom Ray, born 1990-04-03. The MRN is 1000002."


async def test_a_missing_or_impossible_birth_date_is_asked_for(desk):
    assert (await desk("register Tom Ray")).text == "What is the date of birth of Tom Ray?"
    assert (await desk("2090-01-01")).text == "2090-01-01 cannot be a date of birth. What is it?"
    assert (await desk("1990-01-01")).status == "needs_approval"


@pytest.mark.parametrize(
    ("who", "warned"),
    [
        ("Ada Quill, born 1960-05-01", True),
        ("Adah Quil, born 1960-05-01", True),
        ("Ada Married, born 1960-05-01", True),
        ("Ada Quil, born 1960-01-05", True),
        ("Tom Ray, born 1960-05-01", False),
        ("Tom Quill, born 1991-02-03", False),
    ],
)
async def test_someone_who_may_be_registered_already_is_warned_of(desk, who, warned):
    (proposal,) = (await desk(f"register {who}")).proposals

    warning = "This may be a duplicate of Ada Quill (born 1960-05-01, id ada), who is registered already."
    assert proposal.warnings == (warning,) * warned


async def test_the_duplicate_check_runs_again_at_approval(clinic, desk):
    first, second = [await desk("register Tom Ray, born 1990-01-01") for _ in range(2)]
    (tom,) = await clinic.approve(first)

    again = await clinic.client().approve(second.proposals[0].id)

    warning = f"This may be a duplicate of Tom Ray (born 1990-01-01, id {tom['id']}), who is registered already."
    assert (again.status, again.proposals[0].warnings) == ("needs_approval", (warning,))


@pytest.mark.parametrize("role", ["patient", "guest", "admin"])
async def test_only_the_clinic_registers(desk, role):
    reply = await desk("register Ada Quill, born 1960-05-01", "ada" if role == "patient" else None, role)

    assert (reply.status, reply.text) == ("refused", f"The {role} role may not make this change.")
