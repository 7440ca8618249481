"""How far the words that describe a patient can be relied on."""

from tucan_actors.language import spelling
from tucan_actors.language.mentions import Mention, Mentions
from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import is_a_common_name

_SEXES = {"male": {"male", "man", "men", "boy"}, "female": {"female", "woman", "women", "lady", "girl"}}


def is_vague(mention: Mention) -> bool:
    """Only a year or a month of birth, which a patient may share with anyone whom a request speaks of."""
    return not (mention.names or mention.number) and all(len(one) < 10 for one in mention.born)


def is_an_aside(mentions: Mentions, mention: Mention) -> bool:
    """As in "was she born in 1962?" and "her son, born 2018"."""
    return is_vague(mention) and mentions.follows_a_pronoun(mention.start)


def ruled_out_sex(mentions: Mentions, mention: Mention) -> str:
    before = {one.text for one in mentions.words[: mention.start]}
    unsaid = [sex for sex, words in _SEXES.items() if before.isdisjoint(words)]
    return unsaid[0] if len(unsaid) == 1 else ""


def goes_on(mentions: Mentions, mention: Mention) -> bool:
    """Only its start has been read: "born 1961 or 1962", "MRN 100 412", "Gar*"."""
    words, end = mentions.words, mention.end
    following = text_at(words, end + (text_at(words, end) in ("or", "to", "and")))
    in_figures = bool(mention.born or mention.number) and following[:1].isdigit()
    return in_figures or mentions.text.startswith("*", words[end - 1].end)


def is_understood(mentions: Mentions, mention: Mention) -> bool:
    """Not so "Elm Street", which is looked for as a name, or "patient number 555-0142", which may be a phone's."""
    words, places = mentions.words, range(mention.start, mention.end)
    if mention.number and not any(words[index].text in ("mrn", "record", "chart", "id") for index in places):
        return False
    ordinary = mention.names and all(name in spelling.dictionary() for name in mention.names)
    personal = mention.not_sex or text_at(words, mention.end) == "'s" or any(is_a_common_name(words, n) for n in places)
    return bool(personal or not ordinary) and not goes_on(mentions, mention)
