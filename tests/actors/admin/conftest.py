import pytest

ADA = {
    "resourceType": "Patient",
    "id": "ada",
    "identifier": [{"system": "urn:example:mrn", "value": "1000001"}],
    "name": [{"given": ["Ada"], "family": "Quill"}],
    "gender": "female",
    "birthDate": "1960-05-01",
    "telecom": [{"system": "phone", "value": "555-0100", "use": "home"}, {"system": "fax", "value": "555-0101"}],
    "address": [{"use": "home", "line": ["1 Old Road"], "city": "Dover"}],
    "extension": [{"url": "urn:example:shoe-size", "valueDecimal": 7.5}],
}
BOB = {"resourceType": "Patient", "id": "bob", "name": [{"given": ["Bob"], "family": "Stone"}]}
LEE = {"resourceType": "Practitioner", "id": "lee", "name": [{"prefix": ["Dr."], "given": ["Kim"], "family": "Lee"}]}


@pytest.fixture
async def ada(clinic):
    await clinic.load(ADA, BOB, LEE)
    return ADA


@pytest.fixture
def desk(clinic, ada):
    """Speaks as staff in one session, by default with Ada's chart open."""

    async def say(text, patient="ada", role="staff", user="doc"):
        chart = {"patient_id": patient} if patient else {}
        return await clinic.ask(text, role, user, session_id=f"{patient}-{role}-{user}", **chart)

    return say
