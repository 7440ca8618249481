"""Questions of one request that cannot be answered one by one, since a word of one may govern the other."""

from collections.abc import Sequence
from itertools import pairwise

from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.tools.tool import Call

_STAYS = ("admissions", "emergencies")
_OF_A_STAY = ("medications", "immunizations", "procedures", "labs", "vitals", "imaging", "care-team")
_EVENTS = (*_STAYS, "encounters", "procedures")


def lean_on_each_other(calls: Sequence[Call]) -> bool:
    return any(
        _goes_on_with(later, earlier) or _may_share(earlier, later) or _may_share(later, earlier)
        for earlier, later in pairwise(calls)
    )


def _goes_on_with(one: Call, before: Call) -> bool:
    """As in "any family history of stroke? any afib?" and "when was she admitted, and what was the BNP"."""
    topic, given, own = before.arguments.get("topic"), one.arguments.keys(), one.arguments.get("topic")
    if not given.isdisjoint({"period", "picks", "order"}):
        return False
    if "tests" in before.arguments and one.said.get("terms", "").startswith("supplement"):  # Of what was measured.
        return True
    if "relative" in before.arguments:
        return "relative" not in given and own != "family-history" and "patient" not in one.concepts
    if topic == "family-history":
        return "terms" in given and not own and one.concepts.isdisjoint({"patient", "verb"})
    if topic == "allergies" and "terms" in before.arguments and "terms" in given and not own:
        return one.concepts.isdisjoint({"patient", "verb", "dose", "when", "why"})  # "What about ibuprofen?"
    senses = (sense for term in before.arguments.get("terms", ()) for sense in term.senses)
    if own == "immunizations" and "terms" not in given and "yes-or-no" in one.concepts and topic != own:
        return any(isinstance(sense, Thing) and sense.section == "vaccines" for sense in senses)  # Against that.
    if "scope" in given or "is" in one.concepts:
        return False
    asks_on = "wh" in one.concepts and "patient" not in one.concepts and "when" in before.concepts
    if topic in _STAYS and ("was" in one.concepts or asks_on):
        return own in _OF_A_STAY or not given.isdisjoint({"tests", "terms"})
    # "When was her hip replaced, and was she on warfarin"
    dates_an_entry = "terms" in before.arguments and "when" in before.concepts
    return dates_an_entry and "terms" in given and one.concepts >= {"was", "verb", "yes-or-no"}


def _may_share(one: Call, other: Call) -> bool:
    """In "visits and procedures in 2020" the year may govern both, so a bare noun beside it is not answered."""
    given = other.arguments.keys()
    topics = {one.arguments.get("topic"), other.arguments.get("topic")}
    if "period" in given and len(topics) == 2 and topics <= {*_EVENTS}:
        return one.arguments.keys().isdisjoint({"period", "order"})
    if len(one.said) != 1 or not one.concepts.isdisjoint({"wh", "is", "was", "patient", "polar"}):
        return False
    if (
        not given.isdisjoint({"period", "relative"})
        or other.arguments.get("scope") == "past"
        or "new" in other.concepts
    ):
        return True
    senses = [sense for term in one.arguments.get("terms", ()) for sense in term.senses]
    if "tests" in given:  # "Last A1c and hep C"
        return any(isinstance(sense, Thing) and sense.section == "conditions" for sense in senses)
    return bool(senses) and {"terms", "topic"} <= given  # "Family history of skin or bone cancer"
