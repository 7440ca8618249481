"""The words that steer a work-up."""

from tucan_actors.language.lexicon import tables_of

WORDS = tables_of(__package__, "words.yaml")
