"""The words that steer a work-up."""

from tucan_actors import datafiles
from tucan_actors.tools.vocabulary import phrases_of

WORDS = {name: phrases_of(listed) for name, listed in datafiles.load(__package__, "words.yaml", dict[str, str]).items()}
