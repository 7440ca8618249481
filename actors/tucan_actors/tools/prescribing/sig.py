"""The directions of a prescription: in words, in figures and as FHIR."""

from decimal import Decimal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tucan_actors.fhir.writing import UCUM, Json

TO = "–"

_MILLIGRAMS = {"mg": Decimal(1), "mcg": Decimal("0.001"), "g": Decimal(1000)}
_HOURS = {"hour": 1, "day": 24, "week": 168, "month": 720, "year": 8760}
_UCUM = {"mg": "mg", "mcg": "ug", "g": "g", "ml": "mL", "mEq": "meq"}
_UCUM |= {"hour": "h", "day": "d", "week": "wk", "month": "mo", "year": "a"}
_TIMES = {"1": "once", "2": "twice"}
_NOT_MEASURED = ("cream", "ointment", "gel")


class Sig(Struct, frozen=True, omit_defaults=True):
    """Only what was said. A number may be a range ("1–2"), and a dose that of a combination ("875/125")."""

    dose: str = ""
    """With a `count`, the strength of each."""
    unit: str = ""
    per_ml: str = ""
    was: str = ""
    count: str = ""
    each: str = ""
    form: str = ""
    variant: str = ""
    route: str = ""
    times: str = ""
    every: str = ""
    period: str = ""
    when: str = ""
    food: str = ""
    once: str = ""
    as_needed: str = ""
    lasting: str = ""
    lasting_unit: str = ""
    supply: str = ""
    supply_unit: str = ""
    quantity: str = ""
    quantity_unit: str = ""
    refills: str = ""
    reason: str = ""

    @property
    def given(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value}

    def plus(self, other: "Sig") -> "Sig | None":
        """None if the two contradict each other, as the stages of a taper do."""
        mine, theirs = self.given, other.given
        if mine.keys() & theirs.keys() & {"dose", "count"} or any(mine.get(k, v) != v for k, v in theirs.items()):
            return None
        both = replace(self, **theirs)
        return None if both.once and both.times else both

    def only(self, *names: str) -> "Sig":
        return Sig(**{name: value for name, value in self.given.items() if name in names})

    @property
    def has_dose(self) -> bool:
        if self.form in _NOT_MEASURED:
            return True
        return bool(self.count) if self.per_ml or self.unit == "%" else bool(self.count or self.dose)

    @property
    def has_timing(self) -> bool:
        return bool(self.times or self.once or self.as_needed or self.when or self.food.endswith(("fast", "dinner")))

    @property
    def strength(self) -> str:
        return _words(self.dose, self.unit) + (f"/{self.per_ml} ml" if self.per_ml else "")

    @property
    def names_a_strength(self) -> bool:
        """Whether the figure describes the product rather than what is taken at a time."""
        return bool(self.count or self.unit == "%" or "/" in self.dose)

    def product(self, drug: str) -> str:
        return _words(drug, self.variant, self.strength if self.names_a_strength else "", self.form)

    @property
    def text(self) -> str:
        taken = _counted(self.count, self.each) if self.count else "" if self.names_a_strength else self.strength
        lasting = self.lasting and f"for {_counted(self.lasting, self.lasting_unit)}"
        return _words(taken, self.route, self._frequency, self.once, self.when, self.food, self.as_needed, lasting)

    @property
    def _frequency(self) -> str:
        if not self.times:
            return ""
        if self.every != "1" or self.period == "hour":
            return f"every {_counted(self.every, self.period)}"
        return f"{_TIMES.get(self.times, f'{self.times} times')} a {self.period}"

    def milligrams_in(self, period: str) -> Decimal | None:
        """The most that a day or a week can hold. Without a frequency, that is one dose at least."""
        if (
            not self.dose
            or "/" in self.dose
            or self.unit not in _MILLIGRAMS
            or (self.each == "ml") != bool(self.per_ml)
        ):
            return None
        each = (
            _ends(self.dose)[-1] * _MILLIGRAMS[self.unit] * _ends(self.count or "1")[-1] / _ends(self.per_ml or "1")[0]
        )
        if not self.times:
            return each * (_HOURS[period] // 24 if self.when or self.food else 1)
        doses = _ends(self.times)[-1] * _HOURS[period] / (_ends(self.every)[0] * _HOURS[self.period])
        return each * doses.to_integral_value("ROUND_CEILING")

    @property
    def dosage(self) -> Json:
        repeat: Json = {"boundsDuration": _quantity(self.lasting, self.lasting_unit) if self.lasting else None}
        if self.times:
            repeat |= dict(zip(("frequency", "frequencyMax"), map(int, _ends(self.times)), strict=False))
            repeat |= dict(zip(("period", "periodMax"), _ends(self.every), strict=False))
            repeat["periodUnit"] = _UCUM[self.period]
        amount, unit = (self.count, self.each) if self.names_a_strength else (self.dose, self.unit)
        ends = [_quantity(end, unit) for end in amount.split(TO) if end]
        dose = {"doseRange": {"low": ends[0], "high": ends[1]}} if ends[1:] else {"doseQuantity": ends and ends[0]}
        return {
            "text": self.text,
            "timing": {"repeat": repeat},
            "asNeededBoolean": bool(self.as_needed) or None,
            "route": {"text": self.route},
            "doseAndRate": [dose],
        }

    @property
    def dispensing(self) -> Json:
        return {
            "quantity": self.quantity and _quantity(self.quantity, self.quantity_unit),
            "numberOfRepeatsAllowed": int(self.refills) if self.refills else None,
            "expectedSupplyDuration": self.supply and _quantity(self.supply, self.supply_unit),
        }

    @property
    def amount_to_dispense(self) -> str:
        return _counted(self.quantity, self.quantity_unit)

    @property
    def supply_for(self) -> str:
        return _counted(self.supply, self.supply_unit)


def _ends(number: str) -> list[Decimal]:
    return [Decimal(end) for end in number.split(TO)]


def _words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _counted(number: str, what: str) -> str:
    plural = what not in ("", "ml") and number not in ("1", "0.5")
    return _words(number, what + ("" if not plural else "es" if what == "patch" else "s"))


def _quantity(value: str, unit: str) -> Json:
    return {"value": Decimal(value), "unit": unit} | ({"system": UCUM, "code": _UCUM[unit]} if unit in _UCUM else {})
