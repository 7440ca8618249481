"""The speech actors. Importing this package needs none of the voice extra."""

from collections.abc import Callable

from tucan_bus.actor import Actor


def _speech_to_text(eager: bool = False) -> Actor:
    from tucan_voice.speech.listening import listening_actor

    return listening_actor(eager)


def _text_to_speech(eager: bool = False) -> Actor:
    from tucan_voice.speech.speaking import speaking_actor

    return speaking_actor(eager)


ACTORS: dict[str, Callable[..., Actor]] = {"speech-to-text": _speech_to_text, "text-to-speech": _text_to_speech}
"""An eager one loads its default model in the background at once; any other, at its first request."""
