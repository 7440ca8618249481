"""Agentic diagnosis: gathers findings, checks red flags, has a model rank a differential, and lets a person decide."""

import anyio
from msgspec import Struct
from msgspec.structs import replace

from tucan_actors.proposals.action import CLINICIANS
from tucan_actors.router.awaiting import position
from tucan_actors.tools.charting.conditions import Problems, add_condition
from tucan_actors.tools.charting.orders import LabTest, order_labs
from tucan_actors.tools.context import ToolContext
from tucan_actors.workflows.diagnosis import differential, flags, intent
from tucan_actors.workflows.diagnosis.findings import Stated, stated
from tucan_actors.workflows.workflow import Back, Cancel, NoAnswer, Run, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.api import TextDelta
from tucan_contracts.errors import TucanError

MOST_ROUNDS = 12
MOST_FINDINGS = 80
MOST_CHARACTERS = 12_000
MODEL_SECONDS = 300


class WorkUp(Struct, frozen=True, omit_defaults=True):
    findings: tuple[Stated, ...] = ()
    numbered: int = 0
    """A finding keeps its number when another is removed."""
    new: int = 0
    """How many of the findings came with the last words."""
    rounds: int = 0
    ranked: tuple[str, ...] = ()
    question: str = ""
    """The model's, while it is open."""
    done: tuple[str, ...] = ()


_Next = Back[WorkUp] | Wait[WorkUp] | Cancel | Finding


def _asking(run: Run, state: WorkUp, key: str, **values: object) -> Wait[WorkUp]:
    return Wait(state, Finding(run.ctx.say(key, **values), status="needs_input"))


async def gather(run: Run, state: WorkUp) -> _Next:
    """Findings are saved before any model is asked."""
    ctx, text, talk = run.ctx, (run.answer or "").strip(), run.words.small_talk if run.words else None
    state, question = replace(state, new=0), state.question if run.heard == "whole" else ""
    if talk == "cancel":
        return Cancel(Finding(ctx.say("dx-cancelled")))
    if intent.states_nothing(text) or talk == "help" or (talk == "greeting" and not state.findings):
        return Back(state, assess) if state.findings and talk != "help" else _asking(run, state, "dx-begin")
    if talk in ("yes", "no", "maybe") and not question:
        return _asking(run, state, "dx-no-question")
    if talk not in (None, "yes", "no", "maybe"):
        raise NoAnswer
    if (number := intent.removal_in(text)) is not None:
        kept = tuple(one for one in state.findings if one.number != number)
        if kept == state.findings:
            return _asking(run, state, "dx-no-such-finding")
        return Back(replace(state, findings=kept), assess)
    conclusion = intent.conclusion_in(text)
    if not (talk or conclusion) and intent.is_a_request(ctx, text):
        raise NoAnswer
    if not talk and await intent.names_another(ctx, text):
        if conclusion or intent.has_signs(text):
            return _asking(run, state, "dx-another-patient")
        raise NoAnswer
    if conclusion:
        return await _conclude(run, state, conclusion)
    new = stated(text, state.numbered + 1, question, talk)
    findings = (*state.findings, *new)
    if len(findings) > MOST_FINDINGS or sum(len(one.text) for one in findings) > MOST_CHARACTERS:
        return _asking(run, state, "dx-too-many", findings=MOST_FINDINGS, characters=MOST_CHARACTERS)
    return Back(replace(state, findings=findings, numbered=state.numbered + len(new), new=len(new)), assess)


async def assess(run: Run, state: WorkUp) -> _Next:
    if run.answer is not None:
        return await gather(run, state)
    ctx, say = run.ctx, run.ctx.say
    noted = state.findings[-state.new :] if state.new else state.findings
    listed = "\n".join(
        [say("dx-noted" if state.new else "dx-findings"), *(f"f{one.number}. {one.words}" for one in noted)]
    )
    checked = Finding.joined([Finding(listed if noted else ""), await flags.check(ctx, state.findings)], "\n")
    # A red flag does not wait for the model.
    if run.words:
        await ctx.services.bus.send_to_caller(run.words.events, TextDelta(run.words.turn_id, checked.text))
    state, rest = await _ranked(ctx, state)
    whole = Finding.joined([checked, rest], "\n")
    return Wait(state, replace(whole, status=rest.status, sent=len(checked.text)))


async def _ranked(ctx: ToolContext, before: WorkUp) -> tuple[WorkUp, Finding]:
    say, state = ctx.say, replace(before, question="", ranked=())
    if not (model := ctx.situation.model):
        return state, Finding(say("dx-needs-model"), status="needs_model")
    if not state.findings:
        return state, Finding(say("dx-begin"), status="needs_input")
    if state.rounds >= MOST_ROUNDS:
        return state, Finding(say("dx-enough", rounds=MOST_ROUNDS), status="needs_input")
    try:
        with anyio.fail_after(MODEL_SECONDS):
            ranked = await differential.rank(ctx, model, state.findings, state.done)
    except (TucanError, TimeoutError) as error:
        return state, Finding(" ".join(filter(None, (say("dx-model-failed"), str(error)))), status="needs_input")
    state, parts = replace(state, rounds=state.rounds + 1, ranked=ranked.names), [ranked.finding]
    # A model that gives both gets its way in turns. One reply never has both, since a yes could mean either.
    if ranked.test and (not ranked.question or before.question):
        state = replace(state, done=(*state.done, ranked.test))
        parts += [Finding(say("dx-test", test=ranked.test), model_written=True), await _order(ctx, ranked.test)]
    elif ranked.question:
        state = replace(state, question=ranked.question, done=(*state.done, ranked.question))
        parts.append(Finding(say("dx-question", question=ranked.question), model_written=True))
    if not any(part.proposals for part in parts):
        parts.insert(len(parts) - bool(state.question), Finding(say("dx-yours"), status="needs_input"))
    return state, Finding.joined(parts, "\n")


async def _order(ctx: ToolContext, name: str) -> Finding:
    scene = ctx.scene(name)
    if not (found := LabTest.read(scene, 0)) or found[0] < len(scene.words):
        return Finding(ctx.say("dx-test-unknown"))
    try:
        return await order_labs.run(ctx, [found[1]])
    except TucanError as error:
        return Finding(str(error))


async def _conclude(run: Run, state: WorkUp, conclusion: intent.Conclusion) -> _Next:
    index = position(conclusion.said, len(state.ranked)) if run.heard == "whole" else None
    scene = run.ctx.scene(conclusion.said)
    if index is not None:
        problems = Problems((state.ranked[index],))
    elif any(map(str.isalpha, scene.text)) and (found := Problems.read(scene, 0)) and found[0] == len(scene.words):
        problems = found[1]
    else:
        return _asking(run, state, "dx-which-conclusion")
    proposal = await add_condition.run(run.ctx, problems, provisional=conclusion.provisional)
    if proposal.status not in ("answered", "needs_approval"):
        return Wait(state, proposal)
    return Finding.joined([Finding(run.ctx.say("dx-closed")), proposal], "\n")


Workflow("agentic-diagnosis", WorkUp, (gather, assess), CLINICIANS, minutes=12 * 60, most_steps=400)
