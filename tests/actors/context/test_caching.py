import random
from datetime import timedelta

import anyio
import pytest
from msgspec.structs import replace

from tests import fhir
from tests.actors.context.expected import projected
from tests.clinic import NOW, Clinic
from tests.fhir import PATIENT, a1c, allergy, prescription, ref
from tucan_contracts import slices
from tucan_contracts.context import BUILD_CONTEXT
from tucan_contracts.slices import ALLERGIES, LABS, MEDICATIONS, Slice

pytestmark = pytest.mark.anyio


def names(content: Slice) -> list[str]:
    return [row.name for row in content.rows]


async def test_a_change_rebuilds_only_the_slices_that_read_its_type(clinic: Clinic) -> None:
    await projected(clinic, ALLERGIES, allergy("a", "Peanut"), a1c("o", 7, "2026"))
    await clinic.load(allergy("b", "Latex"), fhir.patient("bob"), a1c("other", 9, "2026", of="bob"))
    found = (await clinic.context(PATIENT)).slices
    assert [found[name].cached for name in ("allergies", "labs", "patient")] == [False, True, True]


async def test_an_update_and_then_an_error_mark_show_at_once(clinic: Clinic) -> None:
    assert names(await projected(clinic, ALLERGIES, allergy("a", "No known allergies"))) == []
    changed = await projected(clinic, ALLERGIES, allergy("a", "Peanut"))
    assert (names(changed), changed.none_known) == (["Peanut"], ())
    assert await projected(clinic, ALLERGIES, allergy("a", "Peanut", None, "entered-in-error")) == Slice()


async def test_an_older_value_is_the_latest_again_once_the_newer_is_marked_as_an_error(clinic: Clinic) -> None:
    before = await projected(clinic, LABS, a1c("old", 7, "2025"))
    assert await projected(clinic, LABS, a1c("new", 70, "2026")) != before
    assert await projected(clinic, LABS, a1c("new", 70, "2026", status="entered-in-error")) == before


async def test_a_linked_medication_shows_when_it_arrives_and_when_it_changes(clinic: Clinic) -> None:
    order = prescription("p", None, medicationReference=ref("Medication/m"))
    assert names(await projected(clinic, MEDICATIONS, order)) == [""]
    assert names(await projected(clinic, MEDICATIONS, fhir.medication("m", "Digoxin"))) == ["Digoxin"]
    await projected(clinic, MEDICATIONS, prescription("q", "Aspirin", authoredOn="2026"))
    # Alone in its import, a changed Medication is a correction; beside chart data it would be another system's.
    await clinic.load(fhir.medication("m", "Digoxin tablet"))
    assert names(await projected(clinic, MEDICATIONS)) == ["Aspirin", "Digoxin tablet"]


@pytest.mark.parametrize("pointer", ["Practitioner/lee", "Practitioner?identifier=urn:npi|7", "PractitionerRole/gp"])
async def test_a_linked_practitioner_shows_when_they_arrive_and_when_they_change(clinic: Clinic, pointer: str) -> None:
    async def prescriber(*resources: fhir.Json) -> str:
        return (await projected(clinic, MEDICATIONS, *resources)).rows[0].prescriber

    number = [{"system": "urn:npi", "value": "7"}]
    role = fhir.resource("PractitionerRole", "gp", practitioner=ref("Practitioner/lee"))
    assert await prescriber(prescription("p", "Digoxin", requester=ref(pointer)), role) == ""
    assert await prescriber(fhir.practitioner(identifier=number)) == "Dr. Lee"
    assert await prescriber(fhir.practitioner(family="Lee-Park", identifier=number)) == "Dr. Lee-Park"


async def test_a_reason_goes_when_its_condition_is_marked_as_an_error(clinic: Clinic) -> None:
    order = prescription("p", "Allopurinol", reasonReference=[ref("Condition/c")])
    (before,) = (await projected(clinic, MEDICATIONS, order, fhir.condition("c", "Gout"))).rows
    after = await projected(clinic, MEDICATIONS, fhir.condition("c", "Gout", None, "entered-in-error"))
    assert (before.reason, after.rows) == ("Gout", (replace(before, reason=""),))


async def test_two_orgs_with_the_same_ids_and_revisions_share_nothing(new_clinic) -> None:
    for drug in ("Digoxin", "Lithium"):
        order = prescription("p", None, medicationReference=ref("Medication/m"))
        assert names(await projected(await new_clinic(), MEDICATIONS, order, fhir.medication("m", drug))) == [drug]


async def test_two_patients_with_the_same_revisions_share_nothing(clinic: Clinic) -> None:
    await projected(clinic, ALLERGIES, allergy("a", "Peanut"), fhir.patient("bob"), allergy("b", "Latex", of="bob"))
    assert names((await clinic.context("bob"))[ALLERGIES]) == ["Latex"]


async def test_age_and_cover_follow_the_clinics_own_midnight(new_clinic) -> None:
    clinic = await new_clinic("America/New_York")
    cover = fhir.charted("Coverage", "c", status="active", period={"end": "2027-01-02"})
    await clinic.load(fhir.patient(birthDate="2000-01-03"), cover)

    async def after(hours: int) -> tuple[str, str]:
        situation = replace(clinic.situation(PATIENT), now=NOW + timedelta(hours=hours))
        context = await clinic.bus.request(BUILD_CONTEXT, situation)
        return context[slices.PATIENT].rows[0].age, context[slices.INSURANCE].rows[0].status

    assert [await after(hours) for hours in (0, 16, 17)] == [("26", "active"), ("26", "active"), ("27", "expired")]


async def test_each_user_gets_their_own_tasks_also_after_one_is_handed_over(clinic: Clinic) -> None:
    async def holders_after_assigning(user: str) -> list[str]:
        await clinic.load(fhir.charted("Task", "t", of="bob", status="ready", owner=ref(f"Practitioner/{user}")))
        return [one for one in ("ann", "ben") if (await clinic.context(None, user=one))[slices.TASKS].rows]

    assert await holders_after_assigning("ann") == ["ann"]
    assert await holders_after_assigning("ben") == ["ben"]


async def test_a_chart_read_during_many_changes_ends_as_one_read_afresh(new_clinic) -> None:
    chance = random.Random(1)
    watched, fresh = await new_clinic(), await new_clinic()
    statuses = ("final", "final", "amended", "entered-in-error")
    changes = [
        a1c(f"o{chance.randrange(6)}", step, str(2000 + year), status=chance.choice(statuses))
        for step, year in enumerate(chance.sample(range(25), 25))
    ]
    async with anyio.create_task_group() as readers:
        for change in changes:
            readers.start_soon(watched.context, PATIENT)
            await watched.load(change)
            readers.start_soon(watched.context, PATIENT)
    assert await projected(watched, LABS) == await projected(fresh, LABS, *{c["id"]: c for c in changes}.values())
