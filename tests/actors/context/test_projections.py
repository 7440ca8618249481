"""The chart adapters that have no file of their own."""

import pytest
from msgspec.structs import replace

from tests import fhir
from tests.actors.context.expected import projected, row
from tests.clinic import Clinic
from tests.fhir import HL7, SNOMED, charted, coded, quantity, ref, text
from tucan_contracts import rows, slices
from tucan_contracts.slices import Slice

pytestmark = pytest.mark.anyio

LEE = fhir.practitioner()


def appointment(id: str, status: str, start: str | None, **elements: object) -> fhir.Json:
    actors = [{"actor": ref(target)} for target in ("Patient/ada", "Practitioner/lee", "Location/room")]
    return fhir.resource("Appointment", id, status=status, start=start, participant=actors, **elements)


async def test_encounters_are_the_visits_that_took_place(clinic: Clinic) -> None:
    stay = charted(
        "Encounter",
        "stay",
        status="finished",
        type=[text("Admission")],
        period={"start": "2026-02-01", "end": "2026-02-04"},
        reasonCode=[text("Pneumonia")],
        participant=[{"individual": ref("PractitionerRole/ward")}],
        serviceProvider={"display": "St Anne's"},
        **{"class": {"code": "IMP"}},
    )
    role = fhir.resource("PractitionerRole", "ward", practitioner=ref("Practitioner/lee"))
    others = [charted("Encounter", status, status=status) for status in ("planned", "cancelled")]
    details = {"setting": "inpatient", "reason": "Pneumonia", "practitioners": ("Dr. Lee",), "place": "St Anne's"}
    details["until"] = "2026-02-04"
    found = await projected(clinic, slices.ENCOUNTERS, LEE, role, stay, *others)
    assert found == Slice((row(rows.Encounter, "Encounter/stay", "Admission", "2026-02-01", **details),))


async def test_the_visit_is_the_open_encounter_with_what_it_found(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        slices.VISIT,
        charted("Encounter", "now", status="in-progress", type=[text("Check-up")], period={"start": "2027-01-02"}),
        charted("Encounter", "then", status="finished"),
        fhir.a1c("a", 7, "2027-01-02", encounter=ref("https://ehr.example/fhir/Encounter/now")),
        fhir.condition("c", "Cough", encounter=ref("Encounter/now")),
        fhir.condition("p", "Pneumonia", verified="refuted", encounter=ref("Encounter/now")),
        fhir.condition("g", "Gout", encounter=ref("Encounter/then")),
    )
    details = {"status": "in-progress", "current": True, "captured": ("Hemoglobin A1c", "Cough")}
    assert found == Slice((row(rows.Visit, "Encounter/now", "Check-up", "2027-01-02", **details),))


async def test_scheduling_gives_upcoming_appointments_soonest_first_and_then_the_others(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        slices.SCHEDULING,
        LEE,
        fhir.resource("Location", "room", name="Room 2"),
        appointment("later", "booked", "2027-03-01T09:00:00Z"),
        appointment("soon", "booked", "2027-01-05T10:00:00+01:00", serviceType=[text("Review")], description="Cough"),
        appointment("off", "cancelled", "2027-01-03T09:00:00Z"),
        appointment("missed", "booked", "2026-12-01T09:00:00Z"),
    )

    def expected(id: str, name: str, day: str, status: str = "booked", **fields: object) -> rows.Appointment:
        where = {"practitioners": ("Dr. Lee",), "place": "Room 2"}
        return row(
            rows.Appointment, f"Appointment/{id}", name, f"{day}T09:00:00+00:00", status=status, **where, **fields
        )

    assert found.rows == (
        expected("soon", "Review", "2027-01-05", current=True, reason="Cough"),
        expected("later", "", "2027-03-01", current=True),
        expected("off", "", "2027-01-03", "cancelled"),
        expected("missed", "", "2026-12-01"),
    )


async def test_immunizations_tell_doses_given_from_those_refused_or_too_weak(clinic: Clinic) -> None:
    def dose(year: str, status: str = "completed", **elements: object) -> fhir.Json:
        return charted(
            "Immunization", year, status=status, vaccineCode=text("Flu"), occurrenceDateTime=year, **elements
        )

    doses = dose("2026"), dose("2025", "not-done", statusReason=text("Refused")), dose("2024", isSubpotent=True)
    assert (await projected(clinic, slices.IMMUNIZATIONS, *doses)).rows == (
        row(rows.Dose, "Immunization/2026", "Flu", "2026", status="completed"),
        row(rows.Dose, "Immunization/2025", "Flu", "2025", status="not-done", reason="Refused"),
        row(rows.Dose, "Immunization/2024", "Flu", "2024", status="subpotent"),
    )


async def test_procedures_say_what_was_done_and_what_was_not(clinic: Clinic) -> None:
    done = {"performedPeriod": {"start": "2020-03"}, "reasonCode": [text("Screening")], "outcome": text("Normal")}
    found = await projected(
        clinic,
        slices.PROCEDURES,
        charted("Procedure", "a", status="completed", code=text("Colonoscopy"), **done),
        charted("Procedure", "b", status="not-done", code=text("Biopsy")),
    )
    assert found.rows == (
        row(
            rows.Procedure,
            "Procedure/a",
            "Colonoscopy",
            "2020-03",
            status="completed",
            reason="Screening",
            outcome="Normal",
        ),
        row(rows.Procedure, "Procedure/b", "Biopsy", status="not-done"),
    )


async def test_care_plans_give_their_steps_and_goals_their_targets(clinic: Clinic) -> None:
    details = [
        {"code": text("Walk daily")},
        {"description": "Lift weights", "doNotPerform": True},
        {"code": text("Swim"), "status": "cancelled"},
    ]
    target = {"measure": text("A1c"), "detailQuantity": quantity(7, "%", comparator="<")}
    found = await projected(
        clinic,
        slices.CARE_PLANS,
        charted(
            "CarePlan",
            "p",
            status="active",
            title="Diabetes",
            created="2026",
            activity=[{"detail": d} for d in details],
        ),
        charted(
            "Goal", "g", lifecycleStatus="active", description=text("Control sugar"), startDate="2025", target=[target]
        ),
        charted("Goal", "x", lifecycleStatus="entered-in-error", description=text("Stop smoking")),
    )
    active = {"status": "active", "current": True}
    assert found.rows == (
        row(rows.Plan, "CarePlan/p", "Diabetes", "2026", **active, steps=("Walk daily", "not: Lift weights")),
        row(rows.Plan, "Goal/g", "Control sugar", "2025", **active, goal=True, steps=("A1c <7 %",)),
    )


async def test_the_care_team_lists_each_member_once_and_not_the_patient(clinic: Clinic) -> None:
    doctor = {"member": ref("Practitioner/lee"), "role": [text("GP")]}
    nurse = {"member": {"display": "Sam Roy"}, "period": {"end": "2026"}}
    found = await projected(
        clinic,
        slices.CARE_TEAM,
        LEE,
        charted("CareTeam", "now", status="active", participant=[{"member": ref("Patient/ada")}, doctor, nurse]),
        charted("CareTeam", "old", status="inactive", participant=[doctor]),
    )
    assert found.rows == (
        row(rows.TeamMember, "CareTeam/now", "Dr. Lee", role="GP", current=True),
        row(rows.TeamMember, "CareTeam/now", "Sam Roy", until="2026", status="expired"),
    )


async def test_family_history_gives_each_condition_with_its_relative(clinic: Clinic) -> None:
    conditions = [
        {"code": text("Stroke"), "onsetAge": quantity(61, "a"), "contributedToDeath": True},
        {"code": text("Asthma"), "onsetString": "childhood"},
    ]
    mother = charted("FamilyMemberHistory", "m", relationship=coded(HL7 + "v3-RoleCode", "MTH"), condition=conditions)
    assert (await projected(clinic, slices.FAMILY_HISTORY, mother)).rows == (
        row(
            rows.FamilyCondition,
            "FamilyMemberHistory/m",
            "Stroke",
            current=True,
            relative="mother",
            onset="61",
            fatal=True,
        ),
        row(
            rows.FamilyCondition, "FamilyMemberHistory/m", "Asthma", current=True, relative="mother", onset="childhood"
        ),
    )


async def test_a_statement_of_use_speaks_for_its_device(clinic: Clinic) -> None:
    def use(device: str, status: str) -> fhir.Json:
        return charted("DeviceUseStatement", device, status=status, device=ref(f"https://ehr.example/Device/{device}"))

    found = await projected(
        clinic,
        slices.DEVICES,
        charted("Device", "pacer", status="active", type=text("Pacemaker")),
        charted("Device", "pump", status="active", deviceName=[{"name": "Insulin pump"}], modelNumber="P2"),
        use("pump", "stopped"),
        charted("Device", "wrong", status="entered-in-error", type=text("Stent")),
        use("wrong", "active"),
    )
    assert found.rows == (
        row(rows.Device, "DeviceUseStatement/pump", "Insulin pump", status="stopped", model="P2", device="Device/pump"),
        row(rows.Device, "Device/pacer", "Pacemaker", status="active", current=True),
    )


async def test_imaging_gives_modality_and_site(clinic: Clinic) -> None:
    series = [{"modality": {"code": "CT"}, "bodySite": {"display": "Chest"}}] * 2
    study = charted("ImagingStudy", "s", status="available", started="2026", series=series, reasonCode=[text("Cough")])
    found = await projected(clinic, slices.IMAGING, study, charted("ImagingStudy", "x", status="cancelled"))
    assert found.rows == (row(rows.Study, "ImagingStudy/s", "CT", "2026", modality="CT", site="Chest", reason="Cough"),)


async def test_documents_are_indexed_without_their_content(clinic: Clinic) -> None:
    content = [{"attachment": {"title": "To cardiology", "data": "SGVsbG8="}}]
    letter = {"type": text("Letter"), "date": "2026", "author": [ref("Practitioner/lee")], "content": content}
    found = await projected(
        clinic,
        slices.DOCUMENTS,
        LEE,
        charted("DocumentReference", "d", status="superseded", **letter),
        charted("DocumentReference", "x", status="current", docStatus="entered-in-error", **letter),
    )
    details = {"status": "superseded", "aliases": ("Letter",), "authors": ("Dr. Lee",)}
    assert found.rows == (row(rows.Document, "DocumentReference/d", "To cardiology", "2026", **details),)


async def test_orders_are_open_until_the_chart_closes_them(clinic: Clinic) -> None:
    def order(year: str, status: str, name: str, **elements: object) -> fhir.Json:
        return charted(
            "ServiceRequest", year, status=status, intent="order", code=text(name), authoredOn=year, **elements
        )

    found = await projected(
        clinic,
        slices.ORDERS,
        order("2026", "active", "Referral to ENT", priority="urgent", occurrencePeriod={"end": "2027-02"}),
        order("2025", "unknown", "Lipids", reasonCode=[text("Statin")]),
        order("2024", "completed", "TSH", priority="routine"),
        order("2023", "active", "MRI", doNotPerform=True),
    )
    referral = {"referral": True, "priority": "urgent", "due": "2027-02"}
    assert found.rows == (
        row(rows.Order, "ServiceRequest/2026", "Referral to ENT", "2026", status="active", current=True, **referral),
        row(rows.Order, "ServiceRequest/2025", "Lipids", "2025", status="unknown", current=True, reason="Statin"),
        row(rows.Order, "ServiceRequest/2024", "TSH", "2024", status="completed"),
        row(rows.Order, "ServiceRequest/2023", "MRI", "2023", status="do-not-give"),
    )


async def test_flags_stand_until_they_are_made_inactive(clinic: Clinic) -> None:
    period = {"start": "2025", "end": "2026"}
    found = await projected(
        clinic,
        slices.FLAGS,
        charted("Flag", "a", status="active", code=coded(SNOMED, "129839007", "Fall risk"), period=period),
        charted("Flag", "b", status="inactive", code=text("MRSA"), category=[text("Infection")]),
    )
    assert found.rows == (
        row(
            rows.Flag,
            "Flag/a",
            "Fall risk",
            "2025",
            until="2026",
            status="active",
            current=True,
            codes=("snomed|129839007",),
        ),
        row(rows.Flag, "Flag/b", "MRSA", status="inactive", category="Infection"),
    )


async def test_consents_give_their_decision_with_its_exceptions_and_expire(clinic: Clinic) -> None:
    exception = {"type": "permit", "action": [text("access")], "actor": [{"reference": ref("Practitioner/lee")}]}
    sharing = {"policyRule": coded(HL7 + "v3-ActCode", "OPTOUT"), "provision": {"provision": [exception]}}
    directive = {"type": "deny", "code": [text("CPR")], "period": {"end": "2026-12"}}
    found = await projected(
        clinic,
        slices.CONSENTS,
        LEE,
        charted("Consent", "a", status="active", scope=text("Sharing"), dateTime="2026", **sharing),
        charted("Consent", "b", status="active", category=[text("Directive")], provision=directive),
    )
    details = {"decision": "deny", "provisions": ("permit access (Dr. Lee)",)}
    assert found.rows == (
        row(rows.Consent, "Consent/a", "Sharing", "2026", status="active", current=True, **details),
        row(rows.Consent, "Consent/b", "Directive", status="expired", until="2026-12", decision="deny CPR"),
    )


async def test_insurance_gives_the_members_own_number_and_expires(clinic: Clinic) -> None:
    policy = {"status": "active", "payor": [ref("Organization/acme")], "subscriberId": "S-1"}
    member = {"identifier": [{"type": coded(HL7 + "v2-0203", "MB"), "value": "S-1-02"}], "class": [{"name": "Gold"}]}
    found = await projected(
        clinic,
        slices.INSURANCE,
        fhir.resource("Organization", "acme", name="Acme"),
        charted("Coverage", "a", period={"start": "2027"}, **policy, **member),
        charted("Coverage", "b", period={"end": "2027-01-01"}, **policy),
    )
    assert found.rows == (
        row(
            rows.Coverage, "Coverage/a", "Acme", "2027", status="active", current=True, member_id="S-1-02", plan="Gold"
        ),
        row(rows.Coverage, "Coverage/b", "Acme", status="expired", until="2027-01-01", member_id="S-1"),
    )


async def test_billing_holds_charges_claims_and_invoices(clinic: Clinic) -> None:
    money = {"value": 80.5, "currency": "USD"}
    found = await projected(
        clinic,
        slices.BILLING,
        charted("ChargeItem", "a", status="billable", code=text("ECG"), enteredDate="2026", priceOverride=money),
        charted("Claim", "b", status="active", use="claim", created="2025", total=money),
        charted("Claim", "c", status="active", use="preauthorization", created="2024", total=money),
        charted("Invoice", "d", status="issued", date="2023", totalNet={"value": 70}, totalGross=money),
    )
    amount = {"amount": "80.5", "currency": "USD"}
    assert found.rows == (
        row(rows.Bill, "ChargeItem/a", "Charge", "2026", status="billable", current=True, reason="ECG", **amount),
        row(rows.Bill, "Claim/b", "Claim", "2025", status="active", **amount),
        row(rows.Bill, "Claim/c", "Preauthorization", "2024", status="active", **amount),
        row(rows.Bill, "Invoice/d", "Invoice", "2023", status="issued", current=True, **amount),
    )


async def test_tasks_are_the_patients_and_the_users_with_the_urgent_ones_first(clinic: Clinic) -> None:
    mine = {"status": "requested", "owner": ref("Practitioner/doc")}
    found = await projected(
        clinic,
        slices.TASKS,
        fhir.practitioner("doc"),
        charted("Task", "a", description="Sign note", **mine, restriction={"period": {"end": "2027-01-09"}}),
        charted("Task", "b", of="bob", description="Call back", priority="urgent", **mine),
        charted("Task", "c", of="bob", description="Nobody's", status="requested"),
        charted("Task", "d", description="Scan card", status="completed", authoredOn="2026"),
    )
    own = {"status": "requested", "current": True, "owner": "Dr. Lee", "mine": True}
    assert found.rows == (
        row(rows.Task, "Task/b", "Call back", **own, priority="urgent", elsewhere=True, about="Patient/bob"),
        row(rows.Task, "Task/d", "Scan card", "2026", status="completed"),
        row(rows.Task, "Task/a", "Sign note", **own, due="2027-01-09"),
    )


async def test_the_fhir_slice_counts_the_chart_and_its_changes(clinic: Clinic) -> None:
    await projected(clinic, slices.FHIR, LEE, fhir.a1c("a", 7, "2025"))
    (found,) = (await projected(clinic, slices.FHIR, fhir.a1c("b", 7, "2026"))).rows
    details = {"current": True, "partition": clinic.slug, "revision": 3, "counts": {"Observation": 2, "Patient": 1}}
    assert found.when
    assert replace(found, when="", at=rows.UNDATED) == row(rows.ChartSource, "", "local store", **details)
