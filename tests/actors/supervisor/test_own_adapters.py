from contextlib import asynccontextmanager

import pytest
from msgspec import Raw, json
from msgspec.structs import replace

from tests.actors.model.conftest import CHART
from tucan_actors.context.replacement import replacement_actor, set_replaced
from tucan_actors.records import orgs
from tucan_actors.tools.context import Services
from tucan_bus.actor import Actor, serve_now
from tucan_bus.host import hosting
from tucan_contracts.context import BUILD_CONTEXT, EncodedSlice, all_rows, gather_own_slices
from tucan_contracts.errors import Unavailable
from tucan_contracts.rows import Allergy, Procedure
from tucan_contracts.slices import ALLERGIES, PROCEDURES, Slice

pytestmark = pytest.mark.anyio

LATEX = Allergy(ref="AllergyIntolerance/latex", name="Latex", current=True)


@asynccontextmanager
async def replaced(clinic, kind, actor):
    await clinic.load(*CHART)
    await set_replaced(clinic.database, clinic.slug, kind.name, True)
    async with hosting(clinic.bus, [actor], clinic.settings.secret):
        yield


async def situation(clinic, role):
    return replace(clinic.situation("ada", role), org=await orgs.get(clinic.database, clinic.slug))


async def test_a_replacement_serves_its_org_alone_and_the_built_in_adapter_never_stands_in(clinic, new_clinic):
    other, asked = await new_clinic(), set()
    await other.load(*CHART)

    async def fetch(who, patient_id):
        asked.add(who.org)
        return Slice((LATEX,))

    async with replaced(clinic, ALLERGIES, replacement_actor(clinic.slug, ALLERGIES, fetch)):
        ours, theirs = [await one.ask("allergies", patient_id="ada") for one in (clinic, other)]
    down = await clinic.ask("allergies", patient_id="ada")
    await set_replaced(clinic.database, clinic.slug, "allergies", False)
    restored = await clinic.ask("allergies", patient_id="ada")

    cited = [[one.reference for one in reply.citations] for reply in (ours, theirs, down, restored)]
    assert cited == [[LATEX.ref], ["AllergyIntolerance/pen"], [], ["AllergyIntolerance/pen"]]
    assert (down.unread, asked) == (("allergies",), {clinic.slug})


async def test_a_request_for_all_rows_goes_to_the_replacement(clinic):
    rows = tuple(Procedure(ref=f"Procedure/{n}", name="Dialysis", withheld=n == 0) for n in range(1100))

    async def fetch(who, patient_id):
        return Slice(rows)

    async with replaced(clinic, PROCEDURES, replacement_actor(clinic.slug, PROCEDURES, fetch)):
        doctor, patient = await situation(clinic, "clinician"), await situation(clinic, "patient")

        assert (await clinic.bus.request(BUILD_CONTEXT, doctor))[PROCEDURES] == Slice(rows[:30], omitted=1070)
        assert await Services(clinic.bus, doctor).rows(PROCEDURES) == Slice(rows)
        assert await Services(clinic.bus, patient).rows(PROCEDURES) == Slice(rows[1:])


async def test_roles_and_the_contract_hold_for_a_replacement_that_ignores_them(clinic):
    bodies = [json.encode(Slice((LATEX, replace(LATEX, name="Held back", withheld=True))))] * 2 + [b'{"rows": 1}']
    careless = Actor(
        ALLERGIES.actor_of(clinic.slug),
        [serve_now(gather_own_slices(clinic.slug), lambda _: EncodedSlice.of(bodies.pop(0), "same"))],
    )

    async with replaced(clinic, ALLERGIES, careless):
        staff, patient, malformed = [
            await clinic.bus.request(BUILD_CONTEXT, await situation(clinic, role))
            for role in ("staff", "patient", "clinician")
        ]

    assert staff.slices["allergies"] == EncodedSlice("forbidden")
    assert patient[ALLERGIES] == Slice((LATEX,))
    assert malformed.slices["allergies"] == EncodedSlice("failed", error="unavailable")


async def test_a_replacement_does_not_hear_another_orgs_turn(clinic, new_clinic):
    other, heard = await new_clinic(), []
    await other.load(*CHART)
    route = replacement_actor(clinic.slug, ALLERGIES, None).routes[0]

    def note(query):
        heard.append(query.identity.org)
        return EncodedSlice("failed")

    async with replaced(clinic, ALLERGIES, Actor(ALLERGIES.actor_of(clinic.slug), [serve_now(route.contract, note)])):
        for one in (other, clinic):
            await one.ask("allergies", patient_id="ada")

    assert heard == [clinic.slug]


@pytest.mark.parametrize(
    "body",
    [
        b'""',
        b'"?"',
        b'"AAAA"',
        b"null",
        b'{"rows":[{"ref":"a","name":"\xff"}]}',
        EncodedSlice.of(b" " * 2**26 + b"{}", "").body,
    ],
    ids=["empty", "no base64", "not deflated", "null", "no UTF-8", "too long"],
)
async def test_a_body_that_cannot_be_decoded_costs_only_its_slice(clinic, body):
    subjects = gather_own_slices(clinic.slug), all_rows(ALLERGIES, clinic.slug)
    routes = [serve_now(one, lambda _: EncodedSlice("ok", body=Raw(body))) for one in subjects]

    async with replaced(clinic, ALLERGIES, Actor(ALLERGIES.actor_of(clinic.slug), routes)):
        assert (await clinic.ask("allergies", patient_id="ada")).unread == ("allergies",)
        with pytest.raises(Unavailable):
            await Services(clinic.bus, await situation(clinic, "clinician")).rows(ALLERGIES)
