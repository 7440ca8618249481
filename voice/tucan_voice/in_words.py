"""Numbers, units, dates and times in the words of one language."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import yaml
from num2words import num2words

LANGUAGES = ("en", "de")
_LONGEST_NUMBER = 12
_DAY_PARTS = ((18, "in the evening"), (12, "in the afternoon"), (4, "in the morning"), (0, "at night"))


@cache
def knowledge() -> dict[str, Any]:
    return dict(yaml.safe_load((files(__package__) / "speakable.yaml").read_text("utf-8")))


@dataclass(frozen=True)
class Wording:
    language: str

    def __getitem__(self, table: str) -> Any:
        return knowledge()[self.language][table]

    def word(self, name: str) -> str:
        return str(self["words"][name])

    @cached_property
    def units(self) -> dict[str, list[str]]:
        table = knowledge()["units"].items()
        units = {symbol: names[self.language].split(" | ") for symbols, names in table for symbol in symbols.split()}
        # Drug lists write 500 MG. Other symbols may mean something else in capitals.
        return units | {symbol.upper(): units[symbol] for symbol in ("mg", "mcg", "ml", "meq", "hr", "mmol", "kg")}

    def whole(self, number: int | str, kind: str = "cardinal") -> str:
        return str(num2words(int(number), lang=self.language, to=kind)).replace(",", "")

    def digits(self, text: str) -> str:
        """One at a time, with a pause between groups."""
        groups = [group for run in re.findall(r"\d+", text) for group in re.findall(r"\d{1,4}$|\d{3}", run)]
        return ", ".join(" ".join(map(self.whole, group)) for group in groups)

    def number(self, text: str) -> str:
        if self.language == "en" and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text):
            text = text.replace(",", "")
        elif self.language == "de" and re.fullmatch(r"[1-9]\d{0,2}(\.000|(\.\d{3}){2,}|(\.\d{3})+,\d+)", text):
            text = text.replace(".", "")
        first, *rest = re.split(r"([.,])", text)
        as_digits = len(first) > _LONGEST_NUMBER or (len(first) > 1 and first[0] == "0")
        said = [self.digits(first) if as_digits else self.whole(first or 0)]
        # In German, 2.500 may be two and a half or thousands, so it is read as it is written.
        unclear = self.language == "de" and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text)
        for mark, digits in zip(rest[::2], rest[1::2], strict=True):
            said += [self.word("comma" if mark == "," else "dot" if unclear else "point"), *map(self.whole, digits)]
        return " ".join(said)

    def amount(self, number: str, unit: str) -> str:
        if unit in knowledge()["with_cents"].split() and (money := re.fullmatch(r"(.+)[.,](\d\d)", number)):
            cents = self.word("cents").format(self.whole(money[2])) if int(money[2]) else ""
            return f"{self.amount(money[1], unit)} {cents}".strip()
        one, many = self.units[unit]
        if number == "1":
            return one if self.language == "de" else f"one {one}"
        return f"{self.number(number)} {many}"

    def per(self, number: str, unit: str) -> str:
        one = self.units[unit][0]
        bare = one.split(" ", 1)[1] if self.language == "de" else one
        return f"{self.word('per')} {self.amount(number, unit) if number else bare}"

    def date(self, year: str | None, month: int, day: str | None, before: str = "") -> str:
        """`before` is the text that precedes it, on which a German ordinal's ending depends."""
        name, when = self["months"].split()[month - 1], self.whole(year, "year") if year else ""
        if not day:
            return f"{name} {when}"
        ordinal = self.whole(day, "ordinal")
        if self.language == "en":
            return f"{name} {ordinal}, {when}".strip(", ")
        oblique = re.search(r"(?i)\b(am|vom|zum|dem|den|seit|ab|bis|von) (\w+(tag|woch),? )?$", before)
        ending = "" if re.search(r"(?i)\bder $", before) else "n" if oblique else "r"
        return f"{ordinal}{ending} {name} {when}".strip()

    def time(self, hour: int, minute: int, sure_of_half: bool = True) -> str:
        if self.language == "de":
            return f"{'ein' if hour == 1 else self.whole(hour)} Uhr {self.whole(minute) if minute else ''}".strip()
        if sure_of_half and not minute and hour % 12 == 0:
            return "noon" if hour == 12 else "midnight"
        minutes = "o'clock" if not minute else f"oh {self.whole(minute)}" if minute < 10 else self.whole(minute)
        part = next(part for start, part in _DAY_PARTS if hour % 24 >= start) if sure_of_half else ""
        return f"{self.whole(hour % 12 or 12)} {minutes} {part}".strip()
