"""Makes a reply fit to be read aloud, without changing its meaning."""

import re


def speakable(text: str, language: str = "en") -> str:
    text = re.sub(r"<think>.*?</think>|\[[A-Z]\w+/[^\]]+\]|[*`#]", "", text, flags=re.DOTALL)
    return " ".join(text.replace(">", " greater than ").replace("<", " less than ").split())


def sentences(text: str) -> list[str]:
    """Speakable text in the pieces that are synthesised one at a time."""
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", text) if sentence]
