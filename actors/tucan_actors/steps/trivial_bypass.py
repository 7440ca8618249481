"""Recognises small talk, which then needs no context and no specialist."""

from tucan_actors.language.small_talk import classify
from tucan_bus.actor import Actor, serve_now
from tucan_contracts.agents import TRIVIAL_BYPASS

ACTOR = Actor("step-trivial-bypass", [serve_now(TRIVIAL_BYPASS, lambda utterance: classify(utterance.text))])
