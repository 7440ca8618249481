"""The resources that others point at for a name: people, organisations, places and drugs."""

from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    NO_REFERENCE,
    Address,
    Concept,
    ContactPoint,
    Element,
    HumanName,
    Identifier,
    Period,
    Ratio,
    Reference,
    current_name,
    tidy,
)
from tucan_actors.fhir.resource import Resource

_RELATIVES = {
    "MTH": "mother",
    "NMTH": "mother",
    "FTH": "father",
    "NFTH": "father",
    "SON": "son",
    "DAU": "daughter",
    "SIS": "sister",
    "NSIS": "sister",
    "BRO": "brother",
    "NBRO": "brother",
    "AUNT": "aunt",
    "UNCLE": "uncle",
    "MGRMTH": "maternal grandmother",
    "MGRFTH": "maternal grandfather",
    "PGRMTH": "paternal grandmother",
    "PGRFTH": "paternal grandfather",
    "GRMTH": "grandmother",
    "GRFTH": "grandfather",
    "GRPRN": "grandparent",
    "PRN": "parent",
    "SIB": "sibling",
    "CHILD": "child",
    "SONC": "son",
    "DAUC": "daughter",
    "COUSN": "cousin",
    "HUSB": "husband",
    "WIFE": "wife",
    "SPS": "spouse",
    "DOMPART": "partner",
    "SIGOTHR": "partner",
    "STPMTH": "stepmother",
    "STPFTH": "stepfather",
    "NIECE": "niece",
    "NEPHEW": "nephew",
    "FAMMEMB": "family member",
    "FRND": "friend",
    "NBOR": "neighbor",
    "GUARD": "guardian",
    "ECON": "emergency contact",
    "NOK": "next of kin",
}
_CONTACT_ROLES = {"C": "emergency contact", "N": "next of kin", "E": "employer", "I": "insurance company"}


def coded_relation(concept: Concept) -> str:
    """The words for a code of HL7's, which often comes without them."""
    tables = ((_CONTACT_ROLES if one.system.endswith("0131") else _RELATIVES, one.code) for one in concept.coding)
    return next((table[code] for table, code in tables if code in table), "")


class Contact(Element, frozen=True):
    relationship: tuple[Concept, ...] = ()
    name: HumanName | None = None
    telecom: tuple[ContactPoint, ...] = ()
    period: Period = NO_PERIOD


class RelatedPerson(Resource, frozen=True):
    active: bool = True
    name: tuple[HumanName, ...] = ()
    relationship: tuple[Concept, ...] = ()
    telecom: tuple[ContactPoint, ...] = ()

    def __str__(self) -> str:
        relations = (kind.name if kind.names else coded_relation(kind) for kind in self.relationship)
        reachable = (one.value for one in self.telecom if one.use != "old")
        return tidy(", ".join(filter(None, (str(current_name(self.name)), *relations, *reachable))))


class Performer(Element, frozen=True):
    actor: Reference = NO_REFERENCE


class Communication(Element, frozen=True):
    language: Concept = NO_CONCEPT
    preferred: bool = False


class Link(Element, frozen=True):
    other: Reference = NO_REFERENCE
    type: str = ""


class Patient(Resource, frozen=True):
    identifier: tuple[Identifier, ...] = ()
    name: tuple[HumanName, ...] = ()
    gender: str = ""
    birth_date: str = ""
    deceased_boolean: bool = False
    deceased_date_time: str = ""
    telecom: tuple[ContactPoint, ...] = ()
    address: tuple[Address, ...] = ()
    marital_status: Concept = NO_CONCEPT
    contact: tuple[Contact, ...] = ()
    communication: tuple[Communication, ...] = ()
    general_practitioner: tuple[Reference, ...] = ()
    link: tuple[Link, ...] = ()


class Ingredient(Element, frozen=True):
    item_codeable_concept: Concept = NO_CONCEPT
    item_reference: Reference = NO_REFERENCE
    is_active: bool = True
    strength: Ratio = Ratio()


class DeviceName(Element, frozen=True):
    name: str = ""


class Named(Resource, frozen=True):
    """Any resource, read only for what it is called."""

    identifier: tuple[Identifier, ...] | Identifier = ()
    name: tuple[HumanName, ...] | str = ""
    birth_date: str = ""
    code: tuple[Concept, ...] | Concept = NO_CONCEPT
    practitioner: Reference | None = None
    ingredient: tuple[Ingredient, ...] = ()
    title: str = ""
    device_name: tuple[DeviceName, ...] = ()
    type: tuple[Concept, ...] | Concept | str = ""

    @property
    def identifiers(self) -> tuple[Identifier, ...]:
        return self.identifier if isinstance(self.identifier, tuple) else (self.identifier,)

    @property
    def concept(self) -> Concept:
        return self.code if isinstance(self.code, Concept) else next(iter(self.code), NO_CONCEPT)

    @property
    def kind(self) -> Concept:
        """What a device is."""
        if isinstance(self.type, Concept) and self.type.name:
            return self.type
        return Concept(text=next((one.name for one in self.device_name), ""))

    def __str__(self) -> str:
        if isinstance(self.name, str):
            return tidy(self.title or self.name) or self.concept.name
        name = current_name(self.name)
        return tidy(" ".join(filter(None, (*name.prefix, str(name)))))
