"""The names of people and of drugs."""

import re
from functools import cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.letters import as_letters, tries
from tucan_actors.language.answers.replies import intent
from tucan_actors.language.answers.said import LONGEST, english, is_a_request, pattern, plain, words_of
from tucan_actors.language.spelling import dictionary
from tucan_actors.language.terms import drugs

_MARKS = {
    "apostrophe": "'",
    "apostroph": "'",
    "hyphen": "-",
    "dash": "-",
    "bindestrich": "-",
    "space": " ",
    "eszett": "ß",
}
_PARTICLES = frozenset("van von de der den del la le di da du zu bin al ter".split())
_WITH = re.compile(
    r"(?i),? (?:with|mit) (?:an? |einem )?(two |zwei |double |doppel[- ])?"
    r"([^\W\d_]{1,2})(?:['’]?s)?(?: at the end| am ende)?$"
)
_CONTRACTED = re.compile(r"(?i)^(?:i|you|we|he|she|they|it|that|there|who|what|where|how|let)['’]|n['’]t$")
_ALIKE = ("c k", "ph f v", "y i", "z s", "ai ay ei ey", "j g", "dt t d")
_MOST_WORDS = 5
_ALIKE_ENOUGH = 50
_CLEAR_LEAD = 15


def name(text: str, language: str) -> Heard[str] | None:
    """What is spelled, or said again after a "no", replaces the word that it is most like."""
    if len(text) > LONGEST or intent(text, language):
        return None
    found, *later = (_name(one) for one in tries(text))
    for again in later:
        value = again and (_mended(found.value.split(), again.value.split()) if found else again.value)
        found = Heard(value, False) if value else None
    return found


def _mended(old: list[str], new: list[str]) -> str:
    """Several words are a whole name, unless they begin like "van Dijk". Empty if the part is unclear."""
    if len(new) >= len(old) or (len(new) > 1 and new[0].lower() not in _PARTICLES):
        return " ".join(new)
    scores = _likeness(old, "".join(new))
    start, end = max(scores, key=scores.__getitem__)
    rival = max((score for span, score in scores.items() if span[1] <= start or span[0] >= end), default=0)
    mended = [*old[:start], *new, *old[end:]]
    if mended == old:
        return ""
    return " ".join(mended) if scores[start, end] >= max(_ALIKE_ENOUGH, rival + _CLEAR_LEAD) else ""


def is_said_again(first: str, second: str) -> bool:
    """Whether two words may be one name, as "Cathy" and "Kathy" are."""
    first, second = _sound(first.lower()), _sound(second.lower())
    return first[:2] == second[:2] or fuzz.ratio(first, second) > _ALIKE_ENOUGH


def _name(said: str) -> Heard[str] | None:
    sure = True
    if is_a_request(english(as_letters(said), "en")):
        return None
    said = re.sub(r"(?i),? (?:no|without(?: an?| the)?|ohne) \w$", "", said)
    if hint := _WITH.search(said):
        said = said[: hint.start()]
    said = pattern("spelling").sub(" ; ", as_letters(said))
    said = re.sub(r"(?<![\w'’])\w(?:[-.]\w(?![\w'’]))+", lambda m: re.sub(r"[-.]", " ", m[0]), said)
    said = re.sub(r"(?i)\b(?:capital|großes) (?=\w\b)", "", said)
    if re.search(r"[^\w\s,.;:!'’\"“”–—-]|[\d_]", said):
        return None
    words, spelled = _apart(re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|;", said))
    if len(words) > _MOST_WORDS or any(one.lower() in words_of("no name") for one in words):
        return None
    if any(_CONTRACTED.search(one) for one in words):
        return None
    for letters in spelled:
        words, fitted = _respelled(words, letters)
        sure &= fitted
    if hint and words:
        words, sure = _hinted(words, hint[2].lower(), bool(hint[1])), False
    if len(words) == 2 and words[0].lower() == words[1].lower():
        words, sure = words[1:], False
    usual = spelled or (len(words) < 4 and not (len(words) > 1 and all(one in dictionary() for one in words)))
    return Heard(" ".join(_capitalised(one, len(words)) for one in words), sure and bool(usual)) if words else None


def _apart(tokens: list[str]) -> tuple[list[str], list[str]]:
    """The words, and each run of letters. One letter alone is an initial, and so are those before the name."""
    alphabet = words_of("alphabet")
    if sum(one.lower() in alphabet for one in tokens) > 2:
        last = max(index for index, one in enumerate(tokens) if one.lower() not in alphabet or not index)
        keep = last + (tokens[last].lower() not in alphabet)
        tokens = tokens[:keep] + [one[0] for one in tokens[keep:]]
    words: list[str] = []
    spelled: list[str] = []
    run: list[str] = []
    for token in (*tokens, ";"):
        if token != ";" and (len(token) == 1 or (run and token.lower() in _MARKS)):
            run.append(_MARKS.get(token.lower(), token))
            continue
        if len(run) > 1 and (words or token == ";" or len(run) > 2):
            spelled += "".join(run).lower().split()
            words += [] if words else spelled
        else:
            words += run
        run = []
        words += [token] * (token != ";")
    return words, spelled


def _likeness(words: list[str], letters: str) -> dict[tuple[int, int], float]:
    """Of each run of words, by its start and end."""
    spans = [(start, end) for start in range(len(words)) for end in range(start + 1, len(words) + 1)]
    return {span: fuzz.ratio("".join(plain("".join(words[slice(*span)]))), "".join(plain(letters))) for span in spans}


def _respelled(words: list[str], letters: str) -> tuple[list[str], bool]:
    scores = _likeness(words, letters)
    start, end = max(reversed(scores), key=scores.__getitem__)
    if scores[start, end] == 100 and not "".join(words[start:end]).islower() and letters.isascii():
        return words, True
    if len(letters) < len(words[start]) - 2 and words[start].lower().startswith(letters):
        return words, False
    if end - start > 1:
        return [*words[:start], *([letters] if scores[start, end] < 100 else words[start:end]), *words[end:]], False
    return [*words[:start], letters, *words[end:]], len(words) == 1 or scores[start, end] >= _ALIKE_ENOUGH


def _hinted(words: list[str], letters: str, twice: bool) -> list[str]:
    """ "Catherine with a K", "Philip with two Ls"."""
    letters = letters[0] if twice else letters
    last = words[-1].lower()
    if letters * (1 + twice) in last:
        return words
    others = [letters] if twice else [one for group in _ALIKE if letters in group.split() for one in group.split()]
    old = next((one for one in others if one in last), "")
    return [*words[:-1], last.replace(old, letters * (1 + twice), 1) if old else last + letters]


def _capitalised(word: str, among: int) -> str:
    if (among > 1 and word in _PARTICLES) or not (word.islower() or word.isupper()):
        return word
    return re.sub(r"^Mc\w", lambda m: m[0][:2] + m[0][2].upper(), word.title())


@cache
def _drug_names() -> dict[str, str]:
    """Without spaces, since a recogniser may write "met formin"."""
    named = sorted(drugs.phrases(), key=lambda one: one[0] in one[1].ingredients)  # "Codeine" wins over "Codein".
    return {"".join(plain(words)): words for words, found in named if found.ingredients}


def _sound(text: str) -> str:
    for old, new in (
        ("ph", "f"),
        ("y", "i"),
        ("z", "s"),
        ("c(?=[ei])", "s"),
        ("c", "k"),
        ("th", "t"),
        (r"(.)\1", r"\1"),
        ("e$", ""),
    ):
        text = re.sub(old, new, text)
    return text


@cache
def _drug_sounds() -> dict[str, str]:
    return {_sound(key): words for key, words in _drug_names().items()}


def drug(text: str) -> tuple[str, ...]:
    """The name itself if it is known, and else those that sound like it, the nearest first."""
    words = [one for one in plain(as_letters(text)) if one.isalpha()][:12]
    spans = ["".join(words[start:end]) for start in range(len(words)) for end in range(len(words), start, -1)]
    exact = [one for one in spans if one in _drug_names()]
    if exact := [one for one in exact if not any(one in other and one != other for other in exact)]:
        return tuple(dict.fromkeys(_drug_names()[one] for one in exact))
    near: dict[str, float] = {}
    for span in spans:
        if len(span) > 4 and span not in dictionary():
            cutoff = 1 if len(span) < 7 else 2 if len(span) < 9 else 3
            for sound, distance, _ in process.extract(
                _sound(span), list(_drug_sounds()), scorer=OSA.distance, score_cutoff=cutoff
            ):
                near[_drug_sounds()[sound]] = min(distance, near.get(_drug_sounds()[sound], distance))
    best = min(near.values(), default=0)
    return tuple(sorted((one for one in near if near[one] <= best + 1), key=near.__getitem__)[:4])
