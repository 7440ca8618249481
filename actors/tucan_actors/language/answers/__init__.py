"""Reads the answers to a form's questions as people say or type them. None means: ask again."""

from tucan_actors.language.answers.choices import choice
from tucan_actors.language.answers.days import day
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.letters import digits, email, url
from tucan_actors.language.answers.names import drug, name
from tucan_actors.language.answers.quantities import amount, decimal, whole
from tucan_actors.language.answers.replies import Intent, intent, yes_no
from tucan_actors.language.answers.times import clock, moment

__all__ = [
    "Heard", "Intent", "amount", "choice", "clock", "day", "decimal", "digits", "drug", "email", "intent", "moment",
    "name", "url", "whole", "yes_no",
]  # fmt: skip
