"""Where an order stands, which its status alone does not say."""

from tucan_actors.fhir.datatypes import Reference
from tucan_actors.fhir.resource import Resource

IN_FORCE = ("active", "on-hold", "unknown")
"""What nobody knows the status of is listed with what is current, and says so."""

_STATUSES = {*IN_FORCE, "stopped", "not-taken", "completed", "cancelled", "revoked", "draft", "intended"}


class Request(Resource, frozen=True):
    """An order for a drug or a service, or a statement of what is taken."""

    intent: str = ""
    do_not_perform: bool = False
    reported_boolean: bool = False
    reported_reference: Reference | None = None

    @property
    def standing(self) -> str:
        """Empty for a prohibition that is not in force: nothing was ordered, and nothing is forbidden."""
        status = self.status if self.status in _STATUSES else "unknown"
        if self.do_not_perform:
            return "do-not-give" if status in IN_FORCE else ""
        # A drug that the patient reports taking was ordered by nobody, and some systems so call it a proposal.
        proposed = self.intent in ("proposal", "option") and not (self.reported_boolean or self.reported_reference)
        return "proposed" if proposed and status in (*IN_FORCE, "completed") else status
