"""Which form a caller's words name."""

from collections.abc import Mapping

from tucan_actors.language.words import phrase_key

_OF_ANY_FORM = frozenset("the my new patient form questionnaire formular fragebogen".split())


def named(text: str, titles: Mapping[str, str]) -> str | None:
    """The one whose name or title is said in full. Of "PHQ-9" and "PHQ-9 for teens", it is the longer."""
    said = _telling(text)
    fits = {
        name: max(len(words) if words.strip() and words in said else 0 for words in map(_telling, (name, title)))
        for name, title in titles.items()
    }
    best = [name for name, count in fits.items() if count and count == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _telling(text: str) -> str:
    return f" {' '.join(one for one in phrase_key(text).split() if one not in _OF_ANY_FORM)} "
