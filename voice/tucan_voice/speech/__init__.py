"""The speech actors. Importing this package loads no model and none of the voice extra."""

from collections.abc import Callable

from tucan_bus.actor import Actor


def _speech_to_text() -> Actor:
    from tucan_voice.speech.listening import listening_actor

    return listening_actor()


def _text_to_speech() -> Actor:
    from tucan_voice.speech.speaking import speaking_actor

    return speaking_actor()


ACTORS: dict[str, Callable[[], Actor]] = {"speech-to-text": _speech_to_text, "text-to-speech": _text_to_speech}
