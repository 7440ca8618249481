"""The subjects of the forms actor."""

from typing import Annotated

from msgspec import Meta, Struct

from tucan_contracts.api import Acknowledged, Id, Proposal
from tucan_contracts.context import Situation
from tucan_contracts.documents import Chunk
from tucan_contracts.subjects import Api, Request

MAX_FORM = 4 * 1024 * 1024
SCORE = "urn:tucan:form-score"
"""The extension of a QuestionnaireResponse that holds one score, as `name`, `value` and `text`."""


class VoiceSettings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """For a call that runs the scenario."""

    voice: str | None = None
    speed: Annotated[float, Meta(ge=0.5, le=2)] | None = None
    barge_in: bool | None = None


class FormEntry(Struct, frozen=True):
    id: str
    """Of this version. It can stand for a scenario's name."""
    name: str
    title: str
    questions: int
    notes: tuple[str, ...]
    """The items that cannot be asked, and why."""


class Forms(Struct, frozen=True):
    forms: tuple[FormEntry, ...]


class ScenarioEntry(Struct, frozen=True):
    name: str
    form: str
    title: str
    language: str
    voice: VoiceSettings


class Scenarios(Struct, frozen=True):
    scenarios: tuple[ScenarioEntry, ...]


class FormQuery(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ScenarioQuery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Id | None = None


class NewForm(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    upload_id: Id
    size: Annotated[int, Meta(ge=0)]
    name: Id | None = None
    """Without one, the form is not listed, and is known by its id alone."""


class NewScenario(Struct, frozen=True, forbid_unknown_fields=True):
    name: Id
    source: str


class ResponseQuery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    session_id: Id


class Response(Struct, frozen=True):
    response: dict[str, object]


class WaitingQuery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    patient_id: Id | None = None


class Waiting(Struct, frozen=True):
    proposals: tuple[Proposal, ...]
    more: bool
    """Later ones show once these are decided."""


FORMS = Api("forms", FormQuery, Forms, timeout=60)
"""The clinic's forms."""
SCENARIOS = Api("scenarios", ScenarioQuery, Scenarios, timeout=60)
"""The clinic's scenarios."""
UPLOAD_FORM = Api("upload-form", Chunk, Acknowledged)
"""One chunk of a Questionnaire for `add-form`."""
ADD_FORM = Api("add-form", NewForm, FormEntry, timeout=60)
"""Checks an uploaded Questionnaire and adds it."""
ADD_SCENARIO = Api("add-scenario", NewScenario, ScenarioEntry, timeout=60)
"""Checks a scenario and adds it."""
FORM_RESPONSE = Api("form-response", ResponseQuery, Response, timeout=30)
"""The QuestionnaireResponse of one of the user's intakes, as far as it got."""
FORM_PROPOSALS = Api("form-proposals", WaitingQuery, Waiting)
"""The chart entries that forms have proposed."""
FIND_FORM_PROPOSALS = Request("forms.proposals", Situation, Waiting)
FORM_TITLES = Request("forms.titles", Situation, dict[str, str], timeout=60)
"""By name, of each scenario and of each form that has none."""
