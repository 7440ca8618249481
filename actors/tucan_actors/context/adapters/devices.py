"""Implants and equipment."""

from collections.abc import Iterable

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, NO_REFERENCE, Concept, Period, Reference, tidy
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class Device(Named, frozen=True):
    manufacturer: str = ""
    model_number: str = ""


class DeviceUseStatement(Resource, frozen=True):
    device: Reference = NO_REFERENCE
    timing_date_time: str = ""
    timing_period: Period = NO_PERIOD
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    body_site: Concept = NO_CONCEPT


@source(Device)
def devices(record: Device, read: Reader) -> Iterable[rows.Device | rows.NoneKnown]:
    basics = read.basics(record.kind)
    if (asserted := placeholder("devices", record.kind, basics, True)) is not None:
        return asserted
    model = tidy(f"{record.manufacturer} {record.model_number}")
    return [rows.Device(**basics, status=record.status, current=record.status != "inactive", model=model)]


@source(DeviceUseStatement)
def uses(record: DeviceUseStatement, read: Reader) -> Iterable[rows.Device | rows.NoneKnown]:
    device = read.follow(record.device)
    if device and device.in_error:
        return []
    kind = device.kind if device and device.kind.name else Concept(text=record.device.display)
    basics = read.basics(kind, record.timing_date_time, record.timing_period.start)
    if (asserted := placeholder("devices", kind, basics, True)) is not None:
        return asserted
    return [
        rows.Device(
            **basics,
            until=read.date(record.timing_period.end),
            status=record.status,
            current=record.status in ("active", "on-hold"),
            device=record.device.target,
            reason=read.reason(record.reason_code, record.reason_reference),
            site=record.body_site.label,
        )
    ]


@adapter(slices.DEVICES, devices, uses, *EMPTY_SECTIONS)
def project(chart: Chart) -> list[rows.Device]:
    """A statement of use speaks for its device."""
    models = {device.ref: device.model for device in chart[devices]}
    used = [replace(use, model=models.get(use.device, "")) for use in chart[uses]]
    spoken_for = {use.device for use in used}
    return [*used, *(device for device in chart[devices] if device.ref not in spoken_for)]
