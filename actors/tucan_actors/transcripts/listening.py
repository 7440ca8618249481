"""What the visit and the meeting share: taking lines, showing them, and asking for their write-up."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors.language.messages import Catalogue
from tucan_actors.transcripts import lines, store
from tucan_actors.transcripts.commands import Command, command, without_request
from tucan_actors.transcripts.lines import MOST_CHARACTERS, Line
from tucan_actors.workflows.workflow import Back, NoAnswer, Run, Step, Wait
from tucan_contracts.agents import Finding
from tucan_contracts.transcripts import Section, Transcript, WriteUp

MOST_STEPS = 20_000
MINUTES = 7 * 24 * 60
_MOST_SHOWN = 100


class Listening(Struct, frozen=True, omit_defaults=True):
    lines: int = 0
    characters: int = 0
    struck: int = 0
    speaker: str = ""
    """A label that came without words, and so belongs to the next line."""
    closing: bool = False
    """Closing has been proposed, and may have been approved since."""
    asked: bool = False
    """The lines just taken came with a request for their write-up."""


Handler = Callable[[Run, Listening], Awaitable[Wait[Listening] | Finding]]


def transcript(run: Run, state: Listening, first: int = 1) -> Transcript:
    return Transcript(run.ctx.situation, run.id, first, state.lines)


async def obey(run: Run, state: Listening, handlers: Mapping[Command, Handler]) -> Wait[Listening] | Finding | None:
    """None for words in the room. Other words to TUCAN are passed on."""
    text, say = run.answer or "", run.ctx.say
    if state.asked:
        return await handlers["draft"](run, replace(state, asked=False))
    direct = bool(run.words and run.words.addressed)
    match None if lines.is_transcript(text) and not direct else command(text):
        case ("show" | "strike" | "draft" | "sign" | "sign-and-close", _) if not state.lines:
            return Wait(state, Finding(say("transcript-empty"), status="needs_input"))
        case ("show" | "strike", numbers) if not all(0 < number <= state.lines for number in numbers):
            return Wait(state, Finding(say("transcript-no-line", last=state.lines), status="needs_input"))
        case ("show", numbers):
            first = min(numbers, default=max(1, state.lines - _MOST_SHOWN + 1))
            which = replace(transcript(run, state, first), last=max(numbers, default=state.lines))
            shown = "\n".join(map(str, await store.read(run.database, which)))
            return Wait(state, Finding(shown or say("transcript-all-struck")))
        case ("strike", numbers):
            run.effects.append(partial(store.strike, run.id, min(numbers), max(numbers)))
            done = say("transcript-struck", lines=pointer(range(min(numbers), max(numbers) + 1)))
            return Wait(replace(state, struck=state.struck + 1), Finding(done))
        case (name, _) if name in handlers:
            return await handlers[name](run, state)
    if direct:
        raise NoAnswer
    return None


def take(
    run: Run, state: Listening, step: Step[Listening], any_name: bool, answer: Finding | None = None
) -> Wait[Listening] | Back[Listening]:
    """`answer` is what the chart says to the words, if they ask it something. `step` is the one that listens."""
    dialogue = without_request(run.answer or "")
    say, text = run.ctx.say, dialogue or run.answer or ""
    if state.characters + len(text) > MOST_CHARACTERS:
        return Wait(state, Finding(say("transcript-full", most=MOST_CHARACTERS), status="refused"))
    said, speaker = lines.parse(text, state.speaker, any_name)
    new = [Line(n, who, words, run.ctx.today, bool(answer)) for n, (who, words) in enumerate(said, state.lines + 1)]
    run.effects.append(partial(store.add, run.id, new))
    key = "transcript-nothing" if not new else "transcript-line" if len(new) == 1 else "transcript-lines"
    reply = say(key, first=state.lines + 1, last=state.lines + len(new))
    if not state.lines and new:
        reply += " " + say("transcript-meeting-hint" if any_name else "transcript-visit-hint")
    elif len(new) == 1 and not new[0].speaker and text.rstrip().endswith("?"):
        reply += " " + say("transcript-question-hint")
    state = replace(state, lines=state.lines + len(new), characters=state.characters + len(text), speaker=speaker)
    return Back(replace(state, asked=True), step) if dialogue else Wait(state, answer or Finding(reply))


def pointer(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"[{numbers[0]}–{numbers[-1]}]"
    return f"[{', '.join(map(str, numbers))}]"


def sections(say: Catalogue, write_up: WriteUp, names: Sequence[Section]) -> str:
    rows = []
    for name in names:
        stated = [one for one in write_up.statements if one.section == name]
        rows.append(say(f"transcript-{name}"))
        rows += [f"- {one.text} {pointer(one.lines)}{'*' * one.model_written}" for one in stated]
        rows += [] if stated else [say("transcript-none")]
    by_model = any(one.model_written for one in write_up.statements)
    return "\n".join((*rows, *([say("transcript-by-model")] if by_model else [])))


def caveats(say: Catalogue, write_up: WriteUp) -> Finding:
    failed = say("transcript-model-failed") if write_up.model_failed else ""
    dropped = say("transcript-dropped", count=write_up.dropped) if write_up.dropped else ""
    return Finding(f"{failed} {dropped}".strip())
