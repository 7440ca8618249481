"""Reads the answers to a form's questions as people say or type them. None means: ask again."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.numbers import amount as _amount
from tucan_actors.language.small_talk import classify
from tucan_actors.language.terms.drugs import table
from tucan_actors.language.words import split

__all__ = "Heard amount choice clock day decimal digits drug email intent moment name url whole yes_no".split()
Intent = Literal["skip", "back", "review", "complete", "repeat", "cancel", "unsure", "correct"]
_INTENTS: dict[str, Intent] = {
    "skip": "skip", "go back": "back", "review": "review", "done": "complete", "say that again": "repeat",
    "cancel": "cancel", "i don't know": "unsure", "that's wrong": "correct",
}  # fmt: skip


def _whole_text(pattern: str, text: str) -> Heard[str] | None:
    return Heard(text.strip(), True) if re.fullmatch(pattern, text.strip()) else None


def yes_no(text: str, language: str) -> Heard[bool] | None:
    kind = classify(text).kind
    return Heard(kind == "yes", True) if kind in ("yes", "no") else None


def amount(text: str, language: str, units: Sequence[str] = ()) -> Heard[tuple[Decimal, str]] | None:
    words = split(text)
    found = _amount(words, 0)
    return Heard((found[1], " ".join(one.text for one in words[found[0] :])), True) if found else None


def decimal(text: str, language: str) -> Heard[Decimal] | None:
    found = amount(text, language)
    return Heard(found.value[0], True) if found and not found.value[1] else None


def whole(text: str, language: str) -> Heard[int] | None:
    found = decimal(text, language)
    return Heard(int(found.value), True) if found and found.value % 1 == 0 else None


def day(text: str, language: str, today: date, past: bool | None = None) -> Heard[str] | None:
    return _whole_text(r"\d{4}(-\d\d){0,2}", text)


def clock(text: str, language: str) -> Heard[str] | None:
    return _whole_text(r"\d\d:\d\d:00", f"{text}:00")


def moment(text: str, language: str, now: datetime) -> Heard[str] | None:
    return day(text, language, now.date())


def choice(text: str, language: str, options: Sequence[str], several: bool = False) -> Heard[tuple[int, ...]] | None:
    found = tuple(index for index, label in enumerate(options) if label.lower() == text.strip().lower())
    return Heard(found, True) if len(found) == 1 else None


def digits(text: str, language: str) -> Heard[str] | None:
    return _whole_text(r"\+?\d+", re.sub(r"[ ()-]", "", text))


def email(text: str, language: str) -> Heard[str] | None:
    return _whole_text(r"\S+@\S+\.\w+", text)


def url(text: str, language: str) -> Heard[str] | None:
    return _whole_text(r"https?://\S+", text)


def name(text: str, language: str) -> Heard[str] | None:
    return _whole_text(r"[^\d?]+", text)


def drug(text: str) -> tuple[str, ...]:
    return (text.lower(),) if text.lower() in table().drugs else ()


def intent(text: str, language: str) -> Intent | None:
    return _INTENTS.get(text.lower().strip(" .!"))
