"""Curating a clinic's document: split, drop duplicates, tag, and put to a person, whose approval publishes it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from anyio import to_thread
from msgspec import Struct
from msgspec.structs import replace

from tucan_actors.language import lexicon
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split as words_of
from tucan_actors.proposals.action import CLINICIANS
from tucan_actors.tools.documents.filing import PREVIEW
from tucan_actors.workflows.curation.shelf import Edition, publish_knowledge
from tucan_actors.workflows.workflow import Run, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.search import QUOTE_MARKS

MOST_TAGS = 8
_MOST_SHOWN = 10
_LONGEST_HEADING = 80
_SHORTEST_TAGGED = 4
"""Shorter words are more often a unit or a German word than a term."""
_PLAIN_HEADING = 7


class Curation(Struct, frozen=True):
    edition: Edition
    paragraphs: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()


async def split(run: Run, state: Curation) -> Curation:
    paragraphs = re.split(r"\n\s*\n|\n(?=#+ )", state.edition.text)
    return Curation(replace(state.edition, text=""), tuple(one.strip("\n") for one in paragraphs if one.strip()))


async def drop_duplicates(run: Run, state: Curation) -> Curation:
    """Only under the same headings: one dose given under "Adults" and under "Children" is two statements."""
    seen: set[tuple[object, ...]] = set()
    kept, dropped = list[str](), list[str]()
    for paragraph, headings in _placed(state.paragraphs):
        key = *headings, " ".join(paragraph.split())
        (dropped if key in seen and paragraph.rstrip().endswith((".", "!")) else kept).append(paragraph)
        seen.add(key)
    return Curation(replace(state.edition, text="\n\n".join(kept)), (), tuple(dropped))


def _placed(paragraphs: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Headings without marks have no known rank, so each one opens a place of its own."""
    headings: dict[int, str] = {}
    for number, paragraph in enumerate(paragraphs):
        for line in map(str.strip, paragraph.splitlines()):
            if level := len(line) - len(line.lstrip("#")):
                headings = {rank: text for rank, text in headings.items() if rank < level} | {level: line}
            elif line.endswith(":") or (len(line) <= _LONGEST_HEADING and line == paragraph.strip().rstrip(".!")):
                headings[_PLAIN_HEADING] = str(number)
        yield paragraph, tuple(headings.values())


async def tag(run: Run, state: Curation) -> Curation:
    tags = await to_thread.run_sync(_tags, f"{state.edition.title}\n{state.edition.text}")
    return replace(state, edition=replace(state.edition, tags=tags))


def _tags(text: str) -> tuple[str, ...]:
    """The conditions, drugs and tests that it names most."""
    named: Counter[str] = Counter()
    for line in text.splitlines():
        words, index = words_of(line), 0
        while index < len(words):
            end, meanings = lexicon.phrases().longest(words, index)
            said = line[words[index].start : words[end - 1].end] if meanings else ""
            if len(said) >= _SHORTEST_TAGGED or (said[:1].isupper() and not said.istitle()):
                named.update(one.name for one in meanings[:1] if isinstance(one, Drug | Measurement | Thing))
            index = max(end, index + 1)
    return tuple(name for name, _ in named.most_common(MOST_TAGS))


async def review(run: Run, state: Curation) -> Finding:
    say, edition = run.ctx.say, state.edition
    proposal = await publish_knowledge.propose(run.ctx, edition)
    if not proposal.proposals:
        return proposal
    lines = [say("doc-begins-ocr" if edition.scanned else "doc-begins"), _quoted(edition.text, PREVIEW)]
    if state.dropped:
        lines.append(say("knowledge-dropped", count=len(state.dropped)))
        lines += [f"- {_quoted(one, _LONGEST_HEADING)}" for one in state.dropped[:_MOST_SHOWN]]
    return Finding.joined([Finding("\n".join(lines)), proposal], "\n")


def _quoted(text: str, most: int) -> str:
    return f"{QUOTE_MARKS[0]}{text[:most]}{'…' * (len(text) > most)}{QUOTE_MARKS[1]}"


CURATION = Workflow("knowledge-curator", Curation, (split, drop_duplicates, tag, review), CLINICIANS)
