import re

import pytest

from tucan_actors.language.messages import LOCALES, Catalogue, catalogue


def fields(say: Catalogue) -> dict[object, set[str]]:
    texts = say.messages | {(topic, key): text for topic, words in say.topics.items() for key, text in words.items()}
    texts |= {(row, index): text for row, parts in say.details.items() for index, text in enumerate(parts)}
    texts |= {(name, key): text for name, words in say.variants.items() for key, text in words.items()}
    return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in texts.items()}


@pytest.mark.parametrize("locale", LOCALES[1:])
def test_a_translation_has_the_keys_and_fields_of_the_english(locale):
    english, other = catalogue("en"), catalogue(locale)

    assert fields(other) == fields(english)
    assert english.words.keys() - other.words.keys() == set()
