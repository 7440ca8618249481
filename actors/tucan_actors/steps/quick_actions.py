"""Suggests what to ask next. The suggestions follow a reply as an event, and never hold it up."""

import re
from contextlib import suppress
from functools import partial

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import has
from tucan_actors.language.messages import language_of
from tucan_actors.language.words import split
from tucan_actors.model import endpoint
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.agents import SUGGEST, Exchange
from tucan_contracts.api import Acknowledged, QuickActions
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import ModelSettings, Role

MOST = 3

# Each is understood without a model.
_AFTER_A_MEASUREMENT = ("{} trend", "Previous {}", "Highest {}")
_IN_GENERAL: dict[Role, tuple[str, ...]] = {
    "clinician": ("Allergies", "Current medications", "Active problems", "Latest labs"),
    "staff": ("Next appointment", "Insurance", "Open tasks"),
    "patient": ("My current medications", "My next appointment", "My latest labs"),
}
_PROMPT = (
    "Suggest three short questions that the user may want to ask next about this patient's chart, one on each line, "
    "in the language with the code {locale}. State no facts and no numbers."
)


def quick_actions_actor(bus: Bus) -> Actor:
    return Actor("step-quick-actions", [serve(SUGGEST, partial(suggest, bus))], concurrency=32)


async def suggest(bus: Bus, exchange: Exchange) -> Acknowledged:
    actions: list[str] = []
    if exchange.model_written and exchange.situation.model:
        with suppress(TucanError):
            actions = await _from_model(exchange.situation.model, exchange)
    await bus.send_to_caller(
        exchange.events, QuickActions(exchange.turn_id, tuple(actions or _from_calls(exchange))[:MOST])
    )
    return Acknowledged()


def _from_calls(exchange: Exchange) -> list[str]:
    if not exchange.situation.patient or language_of(exchange.situation.locale) != "en":
        return []
    actions = [
        pattern.format(call.arguments["tests"])
        for call in exchange.calls
        if call.tool == "measurement" and len(call.citations) == 1
        for pattern in _AFTER_A_MEASUREMENT
    ]
    actions += _IN_GENERAL.get(exchange.situation.identity.role, ())
    said = (exchange.request, *(words for call in exchange.calls for words in call.arguments.values()))
    asked = {meaning for text in said for span in _spans(text, exchange) for meaning in span.meanings}

    def is_new(action: str) -> bool:
        content = (span for span in _spans(action, exchange) if not has(span, "current", "latest", "mine", "pending"))
        return any(asked.isdisjoint(span.meanings) for span in content)

    return list(filter(is_new, actions))


def _spans(text: str, exchange: Exchange) -> list[lexicon.Span]:
    return lexicon.tag(split(text), exchange.situation.now.date())


async def _from_model(model: ModelSettings, exchange: Exchange) -> list[str]:
    messages = [
        {"role": "user", "content": exchange.request},
        {"role": "assistant", "content": exchange.reply},
        {"role": "user", "content": _PROMPT.format(locale=exchange.situation.locale)},
    ]
    completion = await endpoint.complete(model, {"messages": messages, "temperature": 0.3, "max_tokens": 512})
    lines = (re.sub(r"^\W*(\d[.)])?\s*", "", line).strip() for line in completion.text.splitlines())
    # Nothing checks a suggestion against the chart, so it may hold no value.
    return [line for line in lines if line.endswith("?") and len(line) < 120 and not re.search(r"\b\d", line)]
