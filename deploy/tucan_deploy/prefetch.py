"""Downloads the default models, as the image's build does: `python -m tucan_deploy.prefetch`."""

from tucan_actors.model import embeddings
from tucan_deploy.hosted import speech_actors


def main() -> None:
    embeddings.embed([""])
    if speech_actors():
        from tucan_voice.providers import registry
        from tucan_voice.speech import piper, whisper

        local = registry.named(None, "")
        whisper.load(local.model)
        for voice in local.voices.values():
            piper.load(voice)


if __name__ == "__main__":
    main()
