"""The emergencies that a text reports."""

_SIGNS = {"chest-pain": ("chest pain", "brustschmerz"), "self-harm": ("kill myself", "umbringen")}


def signs_in(text: str) -> tuple[str, ...]:
    said = text.lower()
    return tuple(
        kind for kind, signs in _SIGNS.items() if any(one in said and f"no {one}" not in said for one in signs)
    )
