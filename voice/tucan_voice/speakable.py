"""Makes a reply fit to be read aloud, without changing its meaning."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from tucan_contracts.speech import primary
from tucan_voice.in_words import LANGUAGES, Wording, knowledge

LONGEST_SENTENCE = 180
"""Characters, which at normal speed fit one message as audio."""

Found = re.Match[str]
Rule = tuple[str, str | Callable[[Found], str]]

_NUMBER = r"(?:\d{1,40}(?:[.,]\d{1,40}){0,8}|(?<![\w.)])\.\d{1,40})"
_DAY, _MONTH, _YEAR = r"(3[01]|[12]\d|0?[1-9])", r"(1[0-2]|0[1-9])", r"((?:18|19|20|21)\d\d)"
_CLOCK = r"\d\d?:\d\d"
_DASH = r" ?[-–—] ?"
_HALF = r" ?([AaPp])(?:\.[Mm]\.(?! [A-Z]|$)|\.?[Mm]\b)"
_BULLET = r"^[ \t]*[-*•+][ \t]+"
_TAGS = "a|b|i|u|p|em|strong|br|div|span|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|code|pre|speak"
_POWERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


def speakable(text: str, language: str = "en") -> str:
    """In a language other than English or German, numbers and signs are left to the voice."""
    text = _as_lines(_applied(_markup(), text))
    if (base := primary(language)) in LANGUAGES:
        text = _applied(_rules(base), text)
    return _applied(_TIDYING, text).strip(" ,")


def sentences(text: str) -> list[str]:
    """Speakable text in the pieces that are synthesised one at a time."""
    whole = re.split(r"(?<=[.!?…])(?<!\b[A-Z]\.)(?<!\b[DMS][rst]\.)(?<!\d\.)\s+", text.strip())
    return [piece for sentence in whole for piece in pieces(sentence, LONGEST_SENTENCE)]


def pieces(text: str, longest: int) -> Iterator[str]:
    """Cut at the last clause that fits, or else at the last word."""
    while len(text) > longest:
        ends = (text.rfind(mark, longest // 3, longest) for mark in ("; ", ": ", ", ", " "))
        end = next((end + 1 for end in ends if end > 0), longest)
        yield text[:end].strip()
        text = text[end:].strip()
    if text:
        yield text


def _applied(rules: Iterable[Rule], text: str) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def _before(found: Found) -> str:
    return found.string[max(found.start() - 40, 0) : found.start()]


@cache
def _markup() -> list[Rule]:
    reference = _any(knowledge()["resources"].split()) + r"/[\w.-]*\w"
    return [
        (r"(?s)<(think|thinking|reasoning|tool_call)>.*?(</\1>|\Z)|\A.*</think>", ""),
        (r"[^\S\n]+", " "),
        (rf"</?(?:{_TAGS})(?: \w+=[^<>]*)? ?/?>", lambda m: "\n" if re.match(r"</?(br|p|li|tr)\b", m[0]) else " "),
        (r"&#?\w{1,8};", lambda m: html.unescape(m[0])),
        (r"!?\[([^\][]*)\]\((?:\w+:|/)[^()\s]*\)", r"\1"),
        (rf"\[(?:(?:[A-Z]\w+/[\w.-]+|r\d+|\^?\d\d?)[,; ]*)+\]|\b{reference}", ""),
        (r"(?i)(?:\bid:? |urn:uuid:)?\b[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}\b|(?:, |(?<=\())id [\w.-]*\w", ""),
        (r"(?m)^ ?(?:```\w*|[-*_=|: ]{3,})$|^ ?#+ |^ ?> (?=[^\W\d_]|[*\"“])|~~[^~\n]+~~", ""),
        (r"(?<=\d)\*(?=\d)", lambda m: "^" if re.search(r"(?<![\d.])10$", _before(m)) else "×"),
        (r"(?<=\d) \* (?=\d)", " × "),
    ]


def _as_lines(text: str) -> str:
    """Each line becomes a sentence. Outside a list, the dash of "- 2.5" is a sign."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    listed = sum(bool(re.match(_BULLET, line)) for line in lines) > 1
    said = []
    for line in lines:
        signed = not listed and re.match(r"[-+] \d+(?![\d:-])", line)
        line = line.replace(" ", "", 1) if signed else re.sub(_BULLET, "", line)
        line = re.sub(r"^(\d\d?)[.)] ", r"\1: ", line) if len(lines) > 1 else line
        line = re.sub(r" ?\| ?", ", ", re.sub(r"[*`]|(?<!\w)_+|_+(?!\w)", "", line).strip("| "))
        said.append(line if len(lines) == 1 or line.endswith((*".!?:;,",)) else f"{line}.")
    return " ".join(said)


@cache
def _rules(language: str) -> list[Rule]:
    """Each rule leaves words behind, so a later one never sees the digits that an earlier one has read."""
    words = Wording(language)
    unit = _any(words.units) + r"(?![^\W_])"
    return [*_names(words), *_dates(words, unit), *_digits(words, unit), *_amounts(words, unit), *_signs(words)]


def _names(words: Wording) -> list[Rule]:
    def address(found: Found) -> str:
        return found[1].replace(".", f" {words.word('dot')} ").replace("/", f" {words.word('slash')} ")

    def written_out(found: Found) -> str:
        ends = found[0].endswith(".") and found.end() == len(found.string)
        return str(words["abbreviations"][found[0]]) + "." * ends

    return [
        (r"https?://(\S*[^\s.,;)])", address),
        (r"(?<![\w.+-])([\w.+-]+@[\w.-]*\w)", address),
        (rf"(?<![\w/]){_any(words['abbreviations'])}(?![\w/])", written_out),
        (r"\bDr\.?(?= [A-ZÄÖÜ]| med\.)(?: med\.)?", words["doctor"]),
        (r"\b[qQ](\d+(?:-\d+)?) ?[hH]\b", lambda m: words.word("every").format(m[1])),
        (r"(?<![\w-])(AB|[ABO]|Rh) ?[-−](?=[.,;)]|$)", rf"\1 {words.word('negative')}"),
    ]


def _dates(words: Wording, unit: str) -> list[Rule]:
    months = words["months"].split()
    by_name = {name: number for number, month in enumerate(months, 1) for name in (month, month[:3])}
    month, weekday, until = f"({_any(by_name)})", _any(words["weekdays"]), f" {words.word('range')} "
    half = _HALF if words.language == "en" else "(?!)()"  # In German, "am" is a word.

    def time(found: Found) -> str:
        hour, minute, mark = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
        if mark:
            return words.time(hour % 12 + 12 * (mark == "p"), minute)
        by_twelve = re.search(rf"\d{half}", found.string) or len(found[1]) == 1
        return words.time(hour, minute, hour > 12 or not by_twelve)

    def titre(found: Found) -> str:
        on_the_clock = re.search(r"(?i)\b(at|um|from|until|by|von|bis|to) $", _before(found))
        return found[0] if on_the_clock else f"1 {words.word('ratio')} {found[1]}"

    return [
        (rf"(?<=\d{{4}}-\d\d-\d\d)[T ]({_CLOCK})(?::\d\d(?:\.\d+)?(Z)?)?", lambda m: f", {m[1]}{' UTC' * bool(m[2])}"),
        (
            rf"(\d{{4}}-\d\d(?:-\d\d)?|\.\d{{4}}|{_CLOCK}){_DASH}(?={weekday}\b|\d{{4}}-|{_CLOCK}|\d\d\.\d)",
            rf"\1{until}",
        ),
        (rf"\b({weekday})\.?,?(?= \d+[-.]\d| \d\d?\.? {month}| {month} \d)", lambda m: f"{words['weekdays'][m[1]]},"),
        (rf"(?<![\w-]){_YEAR}-{_MONTH}(?:-{_DAY})?(?![\w-])", lambda m: words.date(m[1], int(m[2]), m[3], _before(m))),
        (rf"(?<![\w.]){_DAY}\.(1[0-2]|0?[1-9])\.{_YEAR}\b", lambda m: words.date(m[3], int(m[2]), m[1], _before(m))),
        (
            rf"(?<![\w.,:-]){_DAY}(?:\.|st|nd|rd|th)? {month}\b(?:,? {_YEAR}\b)?(?! \d\d?\b(?!:))",
            lambda m: words.date(m[3], by_name[m[2]], m[1], _before(m)),
        ),
        (rf"\b{month} {_YEAR}\b(?! ?{unit})", lambda m: words.date(m[2], by_name[m[1]], None)),
        (
            rf"\b{month} {_DAY}(?:st|nd|rd|th)?\b(?![.,:]\d| ?{unit})(?:,? {_YEAR}\b)?",
            lambda m: words.date(m[3], by_name[m[1]], m[2], _before(m)),
        ),
        (rf"(?<![\w:])1:(\d\d)\b(?!{half}| Uhr)", titre),
        (rf"(?<![\w:.])(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))?{half}", time),
        (r"(?<![\w:.])(2[0-4]|[01]?\d)(?:[:.]([0-5]\d))?() Uhr\b", time),
        (r"(?<![\w:.])(2[0-4]|[01]?\d):([0-5]\d)()(?::00)?(?![\w]|[:.]\d)", time),
        (
            rf"(?i:(\b{_any(words['before_year'].split())} |\())((?:19|20)\d\d)(?![\w/-]|[.,]\d| ?{unit}|–)",
            lambda m: m[1] + words.whole(m[2], "year"),
        ),
    ]


def _digits(words: Wording, unit: str) -> list[Rule]:
    """Numbers that are names, not amounts."""
    end = rf"(?![\w/]|[.,-]\d| ?{unit}| ?/)"
    cue = _any(words["before_digits"].split())

    def local(found: Found) -> str:
        in_a_range = re.search(r"(?i)range|normal|bereich|between|zwischen", _before(found)) or found[0].endswith("00")
        return found[0] if in_a_range and found[0][4] != "0" else words.digits(found[0])

    return [
        (
            rf"(?<![\w.,])(\+?)(?:(?<=\+)\d|\(\d{{3}}\)|\(?0\d)[\d ()/-]{{5,20}}\d{end}",
            lambda m: m[1] + words.digits(m[0]),
        ),
        (rf"(?<![\w.,])(?:1-)?\d{{3}}[-. ]\d{{3}}[-. ]\d{{4}}{end}", lambda m: words.digits(m[0])),
        (
            rf"(?i:(\b{cue}(?: number)?(?: is| ist)?:? ))(\d(?:[\d -]{{0,20}}\d)?){end}",
            lambda m: m[1] + words.digits(m[2]),
        ),
        (rf"(?<![\w.,-])\d{{3}}-\d{{4}}{end}", local),
        (rf"(?<![\w.,])\d{{7,}}{end}|(?<=[A-Za-z])\d{{4,}}", lambda m: f" {words.digits(m[0])}"),
        (r"(?<![\w.,])[\d.,½/]{1,6}(?:-[\d.,½/]{0,5}[\d½]){2,}", lambda m: m[0].replace("-", ", ")),
    ]


def _amounts(words: Wording, unit: str) -> list[Rule]:
    per = rf"/ ?({_NUMBER})?[ _]?({unit})"
    minus, times, english = f" {words.word('minus')} ", words.word("times"), words.language == "en"

    def slash(found: Found) -> str:
        pressure = re.match(r" ?mm\[?Hg", found.string[found.end() :])
        joint = words.word("slash" if found[3] is not None and not pressure else "over")
        return str(words["fractions"].get(found[0], f"{found[1]} {joint} {found[2]}"))

    def amount(found: Found) -> str:
        decade = found[2] == "s" and found[0].endswith("0s")
        return f"{words.number(found[1])}s".replace("ys", "ies") if decade else f" {words.amount(found[1], found[2])}"

    return [
        (r"\{(?:(\d[\d.]*)_?(m2)|[^{}\s\d]*)\}", lambda m: f"{m[1]} {m[2]}" if m[1] else ""),
        (r"(?<=\d)[   ](?=000\b)|(?<=mm) (?=Hg\b)|(?<=°) (?=[CF]\b)", ""),
        (r"([$€£]) ?(" + _NUMBER + ")", r"\2 \1"),
        (
            r"(?:(?<=\d) ?[x×]? ?(?<![\d.])|(?<=\d)[x×]|\b)10(?:\^(\d+)|([⁰¹²³⁴-⁹]+))",
            lambda m: f" {times * (m[0][0] != '1')} {words.word('power').format((m[1] or m[2]).translate(_POWERS))}",
        ),
        (r"(?<=\d) ?(?=[½¼¾])", " and " if english else " und "),
        (r"[½¼¾]", lambda m: words["fractions"][{"½": "1/2", "¼": "1/4", "¾": "3/4"}[m[0]]]),
        (r"(?<=\d) (?=(?:1/[234]|3/4)\b)", " and " if english else " und "),
        (rf"(?<![\w.,])({_NUMBER}(?: ?{unit})?)(?:[-–]| [-–] | ?— ?)(?=[-−]?\.?\d)", rf"\1 {words.word('range')} "),
        (r"(?:(?<![\w)%])[-–]|− ?)(?=\.?\d)", minus),
        (rf"(?i)(\b{_any(words['before_minus'].split())}|[:=(<>]) ?- (?=\d)", rf"\1{minus}"),
        (r"(?<![\d/])(\d+)/(\d+)/(\d+)", rf"\1 {words.word('slash')} \2 {words.word('slash')} \3"),
        (rf"({_NUMBER}) ?/ ?({_NUMBER})(?=( ?{unit})?)", slash),
        (r"(?<=\d):(?=\d)", f" {words.word('ratio')} "),
        (r"(?<![\w.,])1 ?[x×](?![^\W\d]| ?\d)", "once " if english else "einmal "),
        (r"(?<=\d) ?x(?![^\W\d])|(?<!\w)x(?= ?\d)", f" {times} "),
        (r"#(?=\d)", f"{words.word('number')} "),
        (rf"(?<![\w/.,])({_NUMBER})[ -]?({unit})(?= ?/)", amount),
        (rf"(?<![\w/])(?<!\d )({unit})(?={per})", lambda m: words.units[m[1]][1]),
        (per, lambda m: f" {words.per(m[1] or '', m[2])}"),
        (rf"(?<!\w)({_NUMBER}) ?({unit})", amount),
        (r"\b(\d{1,6})(?:st|nd|rd|th)\b", lambda m: words.whole(m[1], "ordinal")),
        (_NUMBER, lambda m: f" {words.number(m[0])} "),
    ]


def _signs(words: Wording) -> list[Rule]:
    return [
        (_any(words["signs"]), lambda m: f" {words['signs'][m[0]]} "),
        (r"/", f" {words.word('slash')} "),
        (r"(?<=\w)- | -(?=\w)|_", " "),
    ]


_TIDYING: list[Rule] = [
    (r"[()[\]{}—]|\s[-–]\s", ", "),
    (r"[\"“”„«»#^\\\x00-\x1f\u200b-\u200f\ufe0f\ufeff\u2600-\u27bf\U0001f000-\U0001faff]", " "),
    (r"\s+", " "),
    (r" (?=[,.;:!?](?!\d))", ""),
    (r",*([.;:!?]),*", r"\1"),
    (r",+", ","),
    (r"(?<=[:;!?])\.|^[.;: ]+", ""),
]
