"""Numbers, and amounts with their units."""

import re
from collections.abc import Sequence
from decimal import Decimal

from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.said import NUMBER, of_a_clause, understand, without
from tucan_actors.language.answers.units import code_of, converted, marked, tidy

Amount = tuple[Decimal, str]

_FRACTIONS = {
    "1/2": "0.5", "half": "0.5", "1/4": "0.25", "quarter": "0.25", "3/4": "0.75", "3 quarters": "0.75",
}  # fmt: skip
_FRACTION = "|".join(_FRACTIONS)
# A unit, the one that counts what is left over, and how many of those it holds.
_PARTS = {
    "[ft_i]": ("[in_i]", 12), "[stone_av]": ("[lb_av]", 14), "[lb_av]": ("[oz_av]", 16), "m": ("cm", 100),
    "h": ("min", 60), "a": ("mo", 12), "wk": ("d", 7),
}  # fmt: skip
_NOTHING = re.compile(
    r"(?:no|no 1|nobody|none|never|nothing|nil|nought|not (?:at all|any|1|1 times)|do not(?: any)?)(?: at all| ever)?"
)
_NOT_A_NOUN = re.compile(r"\d|\b(?:not|no|or|to|than|more|less|over|under|plus|oclock|pm|am|ago|few|several|k)\b")
_OF_A_SCALE = re.compile(r"(?<=\d)(?:/10| (?:out of|from) 10)\b")
_SOUND_ALIKE = {"won": 1, "to": 2, "too": 2, "for": 4, "ate": 8}
_MOST_NOUNS = 3


def decimals(said: str, language: str) -> tuple[str, bool]:
    """With "1,5", "1,500" and "one and a half" as plain decimals, and whether none could be read otherwise."""
    clear = True

    def plain(match: re.Match[str]) -> str:
        nonlocal clear
        group, point = (".", ",") if language == "de" else (",", ".")
        if re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+(?:[{point}]\d+)?", match[0]):
            clear &= language != "de" or len(match[0]) > 7 or match[0].endswith("00")
            return match[0].replace(group, "").replace(point, ".")
        clear &= language == "de" or "," not in match[0]
        return match[0].replace(",", ".")

    said = re.sub(r"\d+(?:[.,]\d+)+", plain, re.sub(r"(?<!\d)\.(?=\d)", "0.", said))
    said = re.sub(r"\ban? (?=~\S+ and a half)", "1 ", said)
    said = re.sub(r"(\d+) (~\S+) and a half", r"\1.5 \2", said)
    said = re.sub(rf"\b(\d+) (?:and )?(?:a |1 )?({_FRACTION})\b", lambda m: m[1] + _FRACTIONS[m[2]][1:], said)
    said = re.sub(rf"(?<![\d/])\b(?:a )?({_FRACTION})\b(?!/)(?: of)?(?: an?\b)?", lambda m: _FRACTIONS[m[1]], said)
    return re.sub(r"^(\D*?)\ban? (?=~)", r"\g<1>1 ", said), clear


def _read(text: str, language: str, wanted: Sequence[str]) -> Heard[Amount] | None:
    if _NOTHING.fullmatch(without(text, "frame", "measured").replace("not", "not at all", text.endswith("not at all"))):
        return Heard((Decimal(0), ""), True)
    if re.fullmatch(r"(?:i )?(?:do|have|did) not(?: \w+)?", text) and without(text, "frame", "measured") == "not":
        return Heard((Decimal(0), ""), True)
    if text in _SOUND_ALIKE:
        return Heard((Decimal(_SOUND_ALIKE[text]), ""), False)
    text, nearly = re.subn(r"\b(?:almost|nearly) ", "", text)
    if language == "de" and without(text, "frame") == "a":
        return Heard((Decimal(1), ""), True)
    text, sure = decimals(marked(_OF_A_SCALE.sub("", text)), language)
    match = re.fullmatch(
        rf"(\D*?)(minus |negative |- )?({NUMBER})(?: ~(\S+))?(?: ,| and)?(?: ({NUMBER})(?: ~(\S+))?)?( .*)?", text
    )
    if not match or without(match[1], "frame", "measured"):
        return None
    value, unit, nouns = Decimal(match[3]), match[4] or "", without(match[7] or "", "frame", "measured")
    if _NOT_A_NOUN.search(match[7] or "") or len(nouns.split()) > _MOST_NOUNS or (" , " in f"{match[7]} " and nouns):
        return None
    if match[5]:
        if "," in text[match.end(3) : match.start(5)] and not unit:
            return None
        if not (both := _joined(value, unit, match[5], match[6] or "", wanted)):
            return None
        (value, unit), sure = both.value, sure and both.sure
    sure &= not nearly and not nouns and not re.match(r"0\d", match[3])
    return Heard((-value if match[2] else value, unit), sure) if abs(value) < 10**12 else None


def _joined(first: Decimal, unit: str, said: str, last: str, wanted: Sequence[str]) -> Heard[Amount] | None:
    """ "Five foot ten", and without the unit between: "five ten", "one eighty"."""
    second = Decimal(said)
    if unit:
        part, size = _PARTS.get(unit, ("", 0))
        fits = second < size and last in ("", part) and first % 1 == 0
        return Heard((first * size + second, part), unit != "m" or len(said) == 2) if fits else None
    if first not in (*range(1, 10), 19, 20):
        return None
    lengths = {"m", "cm", "[in_i]", "[ft_i]"} & {*wanted}
    if lengths and not last and 4 <= first <= 7 and second < 12:
        return Heard((first * 12 + second, "[in_i]"), False)
    if len(said.partition(".")[0]) != 2:
        return None
    return Heard((first * 100 + second, last or ("cm" if lengths and first < 3 else "")), False)


def _said(text: str, language: str, wanted: Sequence[str] = ()) -> Heard[Amount] | None:
    if not (said := understand(text, language)):
        return None
    found = of_a_clause(said, lambda part: _read(part, language, wanted))
    if found and not found.value[1] and said.withdrawn and (old := _read(said.withdrawn[-1], language, wanted)):
        # In "five foot ten, no, eleven" the last number is not the whole amount.
        if len(re.findall(NUMBER, said.withdrawn[-1])) > 1 and old.value[1] in ("[in_i]", "cm"):
            return _unsure(
                _read(re.sub(rf"{NUMBER}(?=\D*$)", str(found.value[0]), said.withdrawn[-1]), language, wanted)
            )
        return Heard((found.value[0], old.value[1]), False)
    return found


def _unsure(found: Heard[Amount] | None) -> Heard[Amount] | None:
    return found and Heard(found.value, False)


def decimal(text: str, language: str) -> Heard[Decimal] | None:
    """The question's unit is not known here, so a number with a unit is not sure, unless it is an age."""
    found = _said(text, language)
    aged = bool(re.search(r"(?i)\b(?:old|alt)\b", text))
    return Heard(found.value[0], found.sure and found.value[1] in ("", "a" * aged)) if found else None


def whole(text: str, language: str) -> Heard[int] | None:
    found = decimal(text, language)
    return Heard(int(found.value), found.sure) if found and found.value % 1 == 0 else None


def amount(text: str, language: str, units: Sequence[str] = ()) -> Heard[Amount] | None:
    """None too if the unit that was said cannot be converted to any of `units`."""
    wanted = [code_of(one) for one in units]
    if not (found := _said(text, language, wanted)):
        return None
    (value, unit), sure = found.value, found.sure
    if unit == "deg" and unit not in wanted:
        unit = "[degF]" if value > 50 else "Cel"
        sure &= unit in wanted or (language == "de" and unit == "Cel")
    if unit == "[lb_av]" and "pfund" in text.lower():
        value, unit, sure = tidy(value / 2), "kg", False
    if not unit or not wanted or unit in wanted:
        return Heard((value, unit), sure)
    # Feet become inches rather than centimetres, if both will do.
    alike = sorted(wanted, key=lambda target: target.startswith("[") != unit.startswith("["))
    fitting = ((converted(value, unit, target), target) for target in alike)
    return next((Heard((new, target), False) for new, target in fitting if new is not None), None)
