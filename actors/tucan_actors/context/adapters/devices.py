"""Implants and equipment."""

from collections.abc import Iterable

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, NO_REFERENCE, Concept, Element, Period, Reference, tidy
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _DeviceName(Element, frozen=True):
    name: str = ""


class Device(Resource, frozen=True):
    type: Concept = NO_CONCEPT
    device_name: tuple[_DeviceName, ...] = ()
    manufacturer: str = ""
    model_number: str = ""


class DeviceUseStatement(Resource, frozen=True):
    device: Reference = NO_REFERENCE
    timing_date_time: str = ""
    timing_period: Period = NO_PERIOD


@source(Device)
def devices(record: Device, read: Reader) -> Iterable[rows.Device | rows.NoneKnown]:
    basics = read.basics(record.type if record.type.name else next((n.name for n in record.device_name), ""))
    if (asserted := placeholder("devices", record.type, basics, True)) is not None:
        return asserted
    model = tidy(f"{record.manufacturer} {record.model_number}")
    return [rows.Device(**basics, status=record.status, current=record.status != "inactive", model=model)]


@source(DeviceUseStatement)
def uses(record: DeviceUseStatement, read: Reader) -> Iterable[rows.Device | rows.NoneKnown]:
    device = read.follow(record.device)
    kind = device.kind if device and device.kind.name else Concept(text=record.device.display)
    basics = read.basics(kind, record.timing_date_time, record.timing_period.start)
    if (asserted := placeholder("devices", kind, basics, True)) is not None:
        return asserted
    return [
        rows.Device(
            **basics,
            status=record.status,
            current=record.status in ("active", "on-hold"),
            device=record.device.reference,
        )
    ]


@adapter(slices.DEVICES, devices, uses, *EMPTY_SECTIONS)
def project(chart: Chart) -> list[rows.Device]:
    """A statement of use speaks for its device."""
    spoken_for = {use.device for use in chart[uses]}
    return [*chart[uses], *(device for device in chart[devices] if device.ref not in spoken_for)]
