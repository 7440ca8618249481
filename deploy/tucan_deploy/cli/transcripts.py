"""A transcript file as turns."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from tucan_actors.transcripts.lines import HEAD, MOST_CHARACTERS, labelled, without_cues
from tucan_contracts.api import MAX_TEXT
from tucan_contracts.errors import BadRequest, TooLarge
from tucan_deploy.cli.reading import text_of

_ROOM = MAX_TEXT - 200


def parts(file: Path) -> list[str]:
    if not (text := without_cues(text_of(file))).strip():
        raise BadRequest(f"{file} is empty.")
    found, speaker = [HEAD], ""
    for row in (piece for whole in text.splitlines() for piece in pieces(whole)):
        if len(found[-1]) + len(row) > _ROOM:
            found.append(f"{HEAD}\n[{speaker}]" if speaker else HEAD)
        found[-1] += f"\n{row}"
        speaker = labelled(row, any_name=False)[0] or speaker
    if sum(map(len, found)) > MOST_CHARACTERS:
        raise TooLarge(f"A transcript holds at most {MOST_CHARACTERS:,} characters.")
    return found


def pieces(row: str) -> Iterator[str]:
    """A row that is too long for a turn is cut between words, and each piece has its speaker."""
    if len(row) <= _ROOM:
        yield row
        return
    speaker, said = labelled(row, any_name=False)
    yield from (f"[{speaker}] {piece}" if speaker else piece for piece in textwrap.wrap(said, _ROOM - 50))
