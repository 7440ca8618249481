"""Fixed phrases in the user's language."""

from functools import cache
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors import datafiles

LOCALES = ("en", "de")


class Catalogue(Struct, frozen=True, eq=False):
    messages: dict[str, str]
    words: dict[str, str]
    """Statuses and the like; one that is not listed is shown as the chart has it."""
    topics: dict[str, dict[str, str]]
    details: dict[str, list[str]]
    """By kind of row: what follows its name. A part is left out unless all its fields have a value."""
    variants: dict[str, dict[str, str]]
    """By occasion: the messages that are put differently on it."""

    def __call__(self, key: str, /, **values: object) -> str:
        return self.messages[key].format(**values)

    def word(self, text: str) -> str:
        return self.words.get(text, text)

    def value(self, field: str, text: str) -> str:
        """For a word whose translation depends on its field, such as a severity."""
        return self.words.get(f"{field}.{text}", text)


def language_of(locale: str) -> str:
    language = locale[:2].lower() if len(locale) == 2 or locale[2:3] in ("-", "_") else ""
    return language if language in LOCALES else "en"


def catalogue(locale: str, *occasions: str) -> Catalogue:
    return _varied(language_of(locale), occasions)


@cache
def _varied(language: str, occasions: tuple[str, ...]) -> Catalogue:
    say = _load(language)
    for occasion in occasions:
        say = replace(say, messages=say.messages | say.variants[occasion])
    return say


@cache
def _load(language: str) -> Catalogue:
    """`en.yaml` has the words for reading a chart, and each `en-<area>.yaml` those of one more area."""
    whole = datafiles.load(__package__, f"locales/{language}.yaml", Catalogue)
    for file in (files(__package__) / "locales").iterdir():
        if file.name.startswith(f"{language}-"):
            area = datafiles.load(__package__, f"locales/{file.name}", dict[str, str])
            if twice := area.keys() & whole.messages.keys():
                raise ValueError(f"{file.name} repeats the messages {sorted(twice)}.")
            whole.messages.update(area)
    return whole
