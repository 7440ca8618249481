"""Tells, without asking who exists, that a word is somebody's name."""

from collections.abc import Sequence

from tucan_actors import datafiles
from tucan_actors.language.numbers import text_at
from tucan_actors.language.words import Word

WORDS = {
    key: frozenset(listed.split()) for key, listed in datafiles.load(__package__, "people.yaml", dict[str, str]).items()
}


def is_a_common_name(words: Sequence[Word], index: int) -> bool:
    following = text_at(words, index + 1 + (text_at(words, index + 1) == "'s"))
    said, before = text_at(words, index), text_at(words, index - 1)
    return said in WORDS["names"] and following not in WORDS["eponyms"] and (before, said) != ("stevens", "johnson")


def is_for_someone(words: Sequence[Word]) -> bool:
    """As in "start metformin for jones" and "refer jones"."""
    said = [one.text for one in words if one.text not in (".", "please")]
    return (said[-2:-1] == ["for"] and said[-1] in WORDS["words"]) or any(
        is_a_common_name(words, index) and words[index - 1].text in WORDS["before-a-patient"]
        for index in range(1, len(words))
    )
