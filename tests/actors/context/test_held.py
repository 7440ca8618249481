"""Slices that are not sent again."""

import pytest
from msgspec.structs import replace

from tests import fhir
from tests.fhir import PATIENT, a1c, allergy
from tucan_actors.context import held
from tucan_actors.specialists import dispatch
from tucan_contracts.agents import Assignment
from tucan_contracts.context import RENEW_CONTEXT, EncodedSlice, Renewal
from tucan_contracts.errors import Unavailable
from tucan_contracts.slices import ALLERGIES, LABS

pytestmark = pytest.mark.anyio


@pytest.fixture
async def first(clinic):
    await clinic.load(fhir.patient(), allergy("a", "Peanut"), a1c("o", 7, "2026"))
    return (await held.context_for(clinic.bus, clinic.situation(PATIENT)))[0]


async def test_an_unchanged_chart_travels_as_digests_which_no_one_can_read_as_empty(clinic, first):
    context, brief = await held.context_for(clinic.bus, clinic.situation(PATIENT, user="another"))

    assert brief.slices["allergies"] == EncodedSlice("held", first.slices["allergies"].digest)
    assert (context[ALLERGIES], context[LABS]) == (first[ALLERGIES], first[LABS])
    with pytest.raises(Unavailable):
        brief[ALLERGIES]


async def test_a_change_shows_at_once(clinic, first):
    await clinic.load(allergy("b", "Latex"))

    context, _ = await held.context_for(clinic.bus, clinic.situation(PATIENT))

    assert {row.name for row in context[ALLERGIES].rows} == {"Latex", "Peanut"}


async def test_one_roles_edition_gets_another_role_nothing(clinic, first):
    renewed = await clinic.bus.request(RENEW_CONTEXT, Renewal(clinic.situation(PATIENT, "staff"), first.edition))

    assert renewed.slices["labs"].state == "forbidden"
    assert "held" not in {one.state for one in renewed.slices.values()}


async def test_a_slice_that_failed_before_is_sent_whole(clinic, first):
    held._by_edition.clear()
    held.whole(replace(first, slices=first.slices | {"labs": EncodedSlice("failed")}))

    context, _ = await held.context_for(clinic.bus, clinic.situation(PATIENT))
    _, brief = await held.context_for(clinic.bus, clinic.situation(PATIENT))

    assert (context[LABS], brief.slices["labs"].state) == (first[LABS], "held")


async def test_a_specialist_that_holds_nothing_is_sent_everything(clinic, first):
    context, brief = await held.context_for(clinic.bus, clinic.situation(PATIENT))
    held._by_edition.clear()

    outcome = await dispatch.consult(clinic.bus, "clinical", Assignment("t", "allergies", context), brief)

    assert "Peanut" in outcome.findings[0].text


async def test_rows_beyond_the_context_follow_a_change(clinic):
    await clinic.load(fhir.patient(), *(a1c(f"o{year}", 7, f"{year}-01-01") for year in range(2000, 2020)))
    assert "7 % on 2000-01-01" in (await clinic.ask("first A1c", patient_id=PATIENT)).text

    await clinic.load(a1c("o2000", 9, "2000-01-01"))

    assert "9 % on 2000-01-01" in (await clinic.ask("first A1c", patient_id=PATIENT)).text
