"""What is said letter by letter or digit by digit: numbers to call, addresses, and the spelling of names."""

import re

from rapidfuzz.distance import Hamming

from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.said import LONGEST, english, is_a_request, pattern, understand, without

_AS_IN = re.compile(r"(?i)\b([^\W\d_]),? (?:as in|like in|like|as|for|wie in|wie) [^\W\d_]{2,}")
_TWICE = re.compile(r"(?i)\b(double|doppel|doppeltes|triple|treble)[ -]([^\W_])\b")
_SIGNS = {
    "at sign": "@", "at symbol": "@", "at": "@", "ät": "@", "klammeraffe": "@", "dot": ".", "period": ".", "punkt": ".",
    "point": ".", "underscore": "_", "under score": "_", "unterstrich": "_", "dash": "-", "hyphen": "-", "minus": "-",
    "bindestrich": "-", "plus": "+", "forward slash": "/", "slash": "/", "schrägstrich": "/", "colon": ":",
    "doppelpunkt": ":",
}  # fmt: skip
_SIGN = re.compile(rf"(?<!\S)(?:{'|'.join(_SIGNS)})(?!\S)")
_HOST = r"(?:[^\W_](?:[\w-]*[^\W_])?\.)+[^\W\d_]{2,}"
_EMAIL = re.compile(rf"[\w%+'-]+(?:\.[\w%+'-]+)*@{_HOST}")
_URL = re.compile(rf"(?i)(https?://)?{_HOST}(?::\d+)?(?:[/?#]\S*)?")
_WHOLE_NUMBER = 7
_NUMBER_OF = re.compile(
    r"\b(?:(?:you )?can (?:reach|call) me|call me|area code|vorwahl|(?:tele|cell)?phone|cell|mobile|home|"
    r"number|member|insurance|zip|code)\b"
)


def as_letters(text: str) -> str:
    """With "B as in boy" as B and "double L" as L L."""
    return _TWICE.sub(lambda m: " ".join(m[2] * (3 if m[1][0] in "tT" else 2)), _AS_IN.sub(r"\1", text))


def tries(text: str) -> list[str]:
    """What stands before and after each "no, sorry", in the speaker's own words and without lead-ins."""
    parts = [kept for part in pattern("second try").split(text) if (kept := part.strip(" ,.!…"))] or [""]
    return [pattern("lead in").sub("", part).strip(" ,.!:") for part in parts]


def digits(text: str, language: str) -> Heard[str] | None:
    """Letters are kept, in capitals, and so is a leading plus."""
    text = re.sub(r"(?i)\b(?:you can )?(?:call|reach) me\b", "", as_letters(text))
    # Capitals are letters of the number, even where they spell a word, and "eight hundred five..." is 800 5.
    text = re.sub(r"\b(?!ID\b|OK\b|I (?:[a-z]))(?:[A-NP-Z]|[A-Z]{2,4})(?![^\W\d]|['’])", lambda m: f" qq{m[0]} ", text)
    text = re.sub(r"(?i)\b(hundred|thousand) (?!and)", r"\1, ", re.sub(r"(?<=\d)[.,/:](?=\d)", " ", text))
    if not (said := understand(re.sub(r"(?i)^\W*oh (?=\w)", "zero ", text), language)):
        return None
    number = ""
    for part in (*said.withdrawn, said.text):
        number = _mended(number, _characters(part, language))
    grouped = re.search(r"(?i)ty\b|hundred|thousand|hundert|zig\b", text) or "a" in said.text.split()
    return said.heard(number, not grouped) if number else None


def _characters(said: str, language: str) -> str:
    spoken = re.sub(r"\b(?:oh|o|nought)\b", "0", re.sub(r"\bplus\b", "+", said))
    spoken = re.sub(r"\b(double|triple|treble) (\d)", lambda m: m[2] * (2 if m[1] == "double" else 3), spoken)
    if language == "de":
        spoken = re.sub(r"\b([2-4]) times (?:the )?(\d)", lambda m: m[2] * int(m[1]), spoken)
    spoken = without(re.sub(r"\b(?:dash|hyphen|strich|slash|and)\b|[-/]", " ", _NUMBER_OF.sub("", spoken)), "frame")
    if not re.fullmatch(r"(?:\+ )?(?:(?:\d+|qq[a-z]+|[a-z])(?: |$))+", spoken) or not re.search(r"\d", spoken):
        return ""
    return spoken.replace("qq", "").replace(" ", "").upper()


def _mended(old: str, new: str) -> str:
    """Fewer digits replace the end if they are like it. Empty if there is no telling which they replace."""
    if not new or len(new) >= len(old):
        return new
    changed = Hamming.distance(new, old[-len(new) :])
    if 0 < changed <= len(new) / 2 and changed < Hamming.distance(new, old[: len(new)]):
        return old[: -len(new)] + new
    return new if len(new) >= _WHOLE_NUMBER else ""


def _address(text: str, language: str, shape: re.Pattern[str]) -> Heard[str] | None:
    """One that was put together from spoken words is not sure."""
    if len(text) > LONGEST:
        return None
    *earlier, said = tries(text)
    if shape.fullmatch(said := said.strip("<>")):
        return Heard(said, not earlier)
    if is_a_request(english(text, language)):
        return None
    said = re.sub(r"(?i),? (?:all (?:one word|lower ?case)|alles (?:klein|zusammen)\w*)", "", as_letters(said)).lower()
    said = re.sub(r"\b\w(?:-\w\b){2,}", lambda m: m[0].replace("-", " "), said.replace(",", " "))
    pieces: list[str] = []
    for piece in re.split(r"([@._+/:-])", _SIGN.sub(lambda m: _SIGNS[m[0]], said)):
        words = piece.split()
        if sum(len(one) > 1 and not english(one, language).isdigit() for one in words) > 3:
            return None
        for start in range(len(words)):
            if (number := english(" ".join(words[start:]), language).replace(" ", "")).isdigit() and len(
                words[start]
            ) > 2:
                words[start:] = [number]
                break
        pieces += words
    return Heard("".join(pieces), False) if shape.fullmatch("".join(pieces)) else None


def email(text: str, language: str) -> Heard[str] | None:
    return _address(text, language, _EMAIL)


def url(text: str, language: str) -> Heard[str] | None:
    """Only web addresses. Without a scheme it is https."""
    found = _address(text, language, _URL)
    return found and Heard(
        found.value if re.match(r"(?i)https?://", found.value) else f"https://{found.value}", found.sure
    )
