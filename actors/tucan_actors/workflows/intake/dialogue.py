"""Where an intake stands, and one turn of it."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct
from msgspec import field as default

from tucan_actors.forms import library
from tucan_actors.forms.form import Answer, Item
from tucan_actors.forms.library import Version
from tucan_actors.forms.questionnaire import worded
from tucan_actors.forms.response import Score, scores
from tucan_actors.forms.sheet import Filled, Sheet, Slot
from tucan_actors.forms.values import unit_shown
from tucan_actors.language.messages import Catalogue, catalogue, language_of
from tucan_actors.workflows.workflow import Run
from tucan_contracts.api import FormField, ToolCall
from tucan_contracts.slices import PATIENT

Mode = Literal["ask", "more", "review"]
"""What is open: a question, whether a repeating item has another, or whether to complete."""


class Held(Struct, frozen=True):
    """A value that is read back. If there are several readings, the person is asked which."""

    key: str
    readings: list[list[Answer]]
    said: str


class Intake(Struct, omit_defaults=True):
    version: Version | None = None
    filled: Filled = default(default_factory=Filled)
    mode: Mode = "ask"
    asking: str = ""
    held: Held | None = None
    last: str = ""
    """The slot that was filled last."""
    echoed: bool = False
    """The last reply said its value."""
    recent: bool = False
    """Nothing has been skipped, closed or reopened since, so words may still go on with it."""
    refused: str = ""
    """Words whose reading was turned down. Said again, they are taken as they are."""
    unitless: str = ""
    """A number that was just refused for lack of a unit. The rest of it may follow."""
    closing: bool = False
    """Only what is required is still asked."""
    cancelling: bool = False


@dataclass
class Dialogue:
    run: Run
    state: Intake
    sheet: Sheet
    language: str
    say: Catalogue
    lines: list[str] = field(default_factory=list)
    """What the reply says before its question."""
    calls: list[ToolCall] = field(default_factory=list)
    changed: list[FormField] = field(default_factory=list)
    alarms: list[str] = field(default_factory=list)
    misunderstood: bool = False
    in_full: bool = False
    """The question comes with all its options and help, or the review with all its answers."""
    same_options: bool = False
    """The question before had them too."""

    @classmethod
    async def of(cls, run: Run, state: Intake) -> "Dialogue":
        assert state.version
        form = await library.load(run.database, run.ctx.situation.org.slug, state.version)
        language = language_of((run.words and run.words.locale) or form.language or "en")
        return cls(run, state, Sheet(form, state.filled), language, catalogue(language))

    @property
    def spoken(self) -> bool:
        return self.run.ctx.situation.spoken

    @property
    def doubtful(self) -> bool:
        return bool(self.run.words and self.run.words.doubtful)

    @property
    def small_talk(self) -> str | None:
        return self.run.words.small_talk if self.run.words else None

    @property
    def slot(self) -> Slot:
        return self.sheet.slot(self.state.asking)

    def tell(self, key: str, **values: object) -> None:
        self.lines.append(self.say(f"form-{key}", **values))

    def label(self, item: Item) -> str:
        return worded(item.text, self.language)

    def headings(self, item: Item, previous: Item | None) -> list[str]:
        """Of the sections and groups that are entered on the way from one item to another."""
        left = (*previous.around, previous) if previous else ()
        entered = [one for one in (*item.around, item) if one not in left]
        texts = (worded(one.intro or (one.text if one.type == "group" else {}), self.language) for one in entered)
        return [text if text[-1] in ".?!:" else f"{text}." for text in texts if text]

    def options(self, item: Item) -> list[str]:
        return [worded(one.label, self.language) for one in item.options]

    def shown(self, item: Item, given: list[Answer]) -> str:
        return "; ".join(self._shown(item, one) for one in given)

    def told(self, item: Item, given: list[Answer]) -> str:
        """As a reply has it. A voice would read a bare year as an amount."""
        dated = self.spoken and (item.is_year or item.type in ("date", "dateTime"))
        shown = (self._shown(item, one) for one in given)
        return "; ".join(self.say("form-year", year=one) if dated and one.isdigit() else one for one in shown)

    def _shown(self, item: Item, answer: Answer) -> str:
        if answer.option >= 0:
            return worded(item.options[answer.option].label, self.language)
        if item.type == "boolean":
            return self.say(f"form-{answer.value}")
        if item.type in ("time", "dateTime"):
            return answer.value[: 5 if item.type == "time" else 16].replace("T", " ")
        number = item.type in ("decimal", "quantity") and self.language == "de"
        return f"{answer.value.replace('.', ',') if number else answer.value} {unit_name(item, answer.unit)}".strip()

    def scores(self) -> list[Score]:
        self.sheet.settle(final=True)
        ctx = self.run.ctx
        sexes = (one.sex for one in ctx.rows_if_read(PATIENT) if one.sex in ("male", "female"))
        return scores(self.sheet, self.say, self.language, next(sexes, None))


def unit_name(item: Item, code: str) -> str:
    """Empty for an annotation such as {#}/a, which cannot be said."""
    return "" if "{" in (name := unit_shown(item, code)) else name
