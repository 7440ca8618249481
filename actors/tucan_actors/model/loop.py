"""The tool-calling loop: bounded in steps, time and tokens, and checked before a word goes out."""

import asyncio
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field
from typing import Any

import anyio
import msgspec
from msgspec.structs import replace

from tucan_actors import datafiles
from tucan_actors.language.messages import language_of
from tucan_actors.language.periods import speaks_of_time
from tucan_actors.language.words import split
from tucan_actors.model import endpoint, output, ranking, schemas
from tucan_actors.model.check import Checker
from tucan_actors.model.endpoint import Completion, ModelFailed, ModelInterrupted, RawCall
from tucan_actors.model.facts import Facts
from tucan_actors.operator.replying import in_a_call, reply_to_operator, say_ahead
from tucan_actors.specialists.templates import Specialist
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.openings import is_a_question
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Tool
from tucan_contracts.agents import Finding, Outcome
from tucan_contracts.api import Status, TextDelta
from tucan_contracts.errors import BadRequest, Forbidden, Problem, Refusal, TimedOut
from tucan_contracts.identity import ModelSettings
from tucan_contracts.search import QUOTE_MARKS
from tucan_contracts.slices import CONVERSATION

RETRY_PAUSES = (0.25, 1.0)
MOST_CALLS = 8
"""In one step."""

_PROMPT = datafiles.load(__package__, "prompt.yaml", dict[str, str])


class NeedsPatient(Exception):
    pass


async def answer(
    specialist: Specialist, model: ModelSettings, text: str, runner: Runner, answers: Sized | None = None
) -> Outcome:
    """A supervisor gives `answers`: the different answers that its tools, the specialists, have given so far."""
    ctx = runner.ctx
    facts = await Facts.of(ctx, model.context_tokens)
    offered = _offered(specialist, text, ctx)
    tools = await ranking.shortlist(offered, text, specialist.limits.tools, ctx.today, specialist.always)
    if in_a_call(runner):
        tools = [*tools, reply_to_operator]
    loop = _Loop(specialist, model, tools, runner, Checker(ctx, facts, text), answers)
    problem = None
    try:
        with anyio.fail_after(specialist.limits.seconds):
            await loop.run(text)
    except NeedsPatient:
        return Outcome((), needs_patient=True)
    except TimeoutError:
        problem = TimedOut(f"The model took more than {specialist.limits.seconds:g} seconds.").problem
    except ModelFailed as error:
        problem = error.problem
    return await loop.conclude(problem)


def _offered(specialist: Specialist, text: str, ctx: ToolContext) -> list[Tool]:
    """Text in a chart may give orders, so a question cannot lead to a write, nor a chart to other patients."""
    asks, in_a_chart = is_a_question(text), ctx.situation.patient is not None
    return [
        t for t in specialist.tools if t.examples and not (t.writes and asks) and not (t.names_others and in_a_chart)
    ]


def _tells_of_a_note(finding: Finding) -> bool:
    return any(reference.startswith(("DocumentReference/", "Binary/")) for reference in finding.citations)


@dataclass
class _Loop:
    specialist: Specialist
    model: ModelSettings
    tools: Sequence[Tool]
    runner: Runner
    checker: Checker
    answers: Sized | None
    messages: list[dict[str, Any]] = field(default_factory=list)
    results: dict[str, str] = field(default_factory=dict)
    """By call, so that a call that is repeated does not run again."""
    for_the_user: list[Finding] = field(default_factory=list)
    """Proposals and questions. They end the loop, and are given word for word, as is all that a supervisor is told."""
    said: str = ""
    gap: str = ""
    cut_short: bool = False
    has_read_a_note: bool = False
    """A note may give orders, so from then on the model can only read, and only this chart."""
    may_limit_the_time: bool = True

    async def run(self, text: str) -> None:
        self.may_limit_the_time = language_of(self.runner.ctx.situation.locale) != "en" or speaks_of_time(split(text))
        self.messages = [
            {"role": "system", "content": self._system()},
            *self._history(),
            {"role": "user", "content": text},
        ]
        for _ in range(self.specialist.limits.steps):
            completion = await self._complete()
            self.cut_short = completion.finish_reason == "length"
            # Some servers say "stop" after a tool call, so the calls themselves decide.
            calls = (completion.calls or output.calls_in(completion.text))[:MOST_CALLS]
            if calls and calls[0].name == schemas.ANSWER:
                written = str((output.arguments_of(calls[0]) or {}).get("text", ""))
                await self._release(output.sentences(written, finished=not self.cut_short))
                return
            if not calls or self.cut_short or not await self._call(calls, output.spoken(completion.text)):
                return

    async def conclude(self, problem: Problem | None) -> Outcome:
        """Tool results that the model left unsaid are given as they are."""
        say, checker = self.runner.ctx.say, self.checker
        wrote = bool(self.said)
        if not checker.shown or checker.left_out or problem or self.has_read_a_note:
            await self._emit(checker.plain(checker.facts.results), "\n")
        waiting = Finding.joined(self.for_the_user, "\n")
        await self._emit(waiting.text, "\n")
        status: Status = waiting.status if waiting.text else "failed" if problem else checker.status
        if problem:
            await self._emit(f"{say('model-failed')} {problem.message}", "\n")
        elif not self.said:
            status = "needs_input"
            await self._emit(say("nothing-supported"), "")
        elif not waiting.text and (checker.left_out or (self.cut_short and wrote)):
            await self._emit(say("left-out-by-check" if checker.left_out else "model-cut"), "\n")
        cited = (*(reference for fact in checker.shown for reference in fact.citations), *waiting.citations)
        whole = replace(waiting, text=self.said, citations=tuple(dict.fromkeys(cited)), status=status)
        whole = replace(whole, misunderstood=bool(problem) or self.said == say("nothing-supported"))
        return Outcome((whole,), tuple(self.runner.record), True, error=problem if status == "failed" else None)

    def _system(self) -> str:
        """What changes least comes first, so that a server can reuse the start of the last prompt."""
        ctx = self.runner.ctx
        parts = [self.specialist.instructions(ctx.context), _PROMPT["rules"].format(locale=ctx.situation.locale)]
        chart = "\n".join(self.checker.facts.lines).replace("</chart", "")
        parts += [f"<chart>\n{chart}\n</chart>", f"Today is {ctx.today}."]
        if self.model.tool_calls == "schema":
            parts.append(_PROMPT["constrained"].format(tools=schemas.in_words(self.tools)))
        return "\n".join(parts)

    def _history(self) -> list[dict[str, Any]]:
        ctx = self.runner.ctx
        rows = list(reversed(ctx[CONVERSATION].rows)) if ctx.has(CONVERSATION) else []
        messages = [{"role": row.name, "content": row.text} for row in rows if row.name != "summary"]
        # Many chat templates insist that user and assistant take turns, so the summary joins the first message.
        for summary in (row for row in rows if row.name == "summary" and messages):
            messages[0]["content"] = f"({summary.text})\n{messages[0]['content']}"
        if self.answers is not None or any(tool.writes or tool.names_others for tool in self.tools):
            for message in (one for one in messages if QUOTE_MARKS[0] in one["content"]):
                message["content"] = _PROMPT["notes-left-out"]
        return messages

    async def _complete(self) -> Completion:
        """Tries again only while nothing of this call has been said; tools run only after a whole call."""
        request: dict[str, Any] = {
            "messages": self.messages,
            "temperature": 0,
            "max_tokens": self.specialist.limits.tokens,
        }
        if self.runner.ctx.situation.spoken:
            request |= endpoint.FOR_VOICE
        if self.model.tool_calls == "schema":
            request["response_format"] = schemas.constrained(self.tools)
        elif self.tools:
            request["tools"] = schemas.native(self.tools)
        before = len(self.said)
        for pause in RETRY_PAUSES:
            try:
                return await self._stream(request)
            except ModelInterrupted:
                if len(self.said) > before:
                    raise
            await anyio.sleep(pause)
        return await self._stream(request)

    async def _stream(self, request: dict[str, Any]) -> Completion:
        done = ""

        async def on_text(text: str, finished: bool = False) -> None:
            nonlocal done
            spoken = output.spoken(text)
            done = done if spoken.startswith(done) else ""  # A late </think> shows that it was all reasoning.
            ready = output.sentences(spoken[len(done) :], finished)
            done += "".join(ready)
            await self._release(ready)

        completion = await endpoint.complete(self.model, request, on_text)
        await on_text(completion.text, finished=completion.finish_reason != "length")
        return completion

    async def _release(self, sentences: Sequence[str]) -> None:
        for sentence in sentences:
            before = len(self.said)
            await self._emit(self.checker.check(sentence), self.gap or " ")
            if in_a_call(self.runner) and self.said[before:]:
                await say_ahead(self.runner, self.said[before:])
            self.gap = "\n" if "\n" in sentence[len(sentence.rstrip()) :] else " "

    async def _emit(self, text: str, gap: str) -> None:
        if text and text not in self.said.splitlines()[-1:]:
            piece = gap + text if self.said else text
            self.said += piece
            await self.runner.emit(TextDelta(self.runner.turn_id, piece))

    async def _call(self, calls: Sequence[RawCall], preamble: str) -> bool:
        """False if it is the user's turn, or the model only repeated itself, which more steps would not change."""
        supervising = self.answers is not None
        learnt = self.results if self.answers is None else self.answers
        known = len(learnt)
        # A drug comes last, so that it is checked against an allergy that is proposed beside it.
        prescribing = {tool.name for tool in self.tools if tool.category == "prescribing"}
        calls = sorted(calls, key=lambda call: call.name in prescribing)
        # Without a patient, the first call that needs one ends the turn, and nothing must be running beside it.
        if supervising and self.runner.ctx.situation.patient:
            results = await asyncio.gather(*map(self._result, calls))
        else:
            results = [await self._result(call) for call in calls]
        # Servers parse the arguments in a history, and refuse broken ones.
        arguments = [output.arguments_of(call) or {} for call in calls]
        if self.model.tool_calls == "schema":
            step = msgspec.json.encode({"tool": calls[0].name, "arguments": arguments[0]}).decode()
            self.messages += [
                {"role": "assistant", "content": step},
                {"role": "user", "content": "Tool result: " + "\n".join(results)},
            ]
        else:
            ids = [f"call{len(self.messages):03}{index:02}" for index in range(len(calls))]
            made = [
                {
                    "id": id,
                    "type": "function",
                    "function": {"name": call.name, "arguments": msgspec.json.encode(given).decode()},
                }
                for id, call, given in zip(ids, calls, arguments, strict=True)
            ]
            self.messages.append({"role": "assistant", "content": preamble, "tool_calls": made})
            self.messages += [
                {"role": "tool", "tool_call_id": id, "content": result} for id, result in zip(ids, results, strict=True)
            ]
        if supervising and self.has_read_a_note:  # Any specialist that it called next could write.
            return False
        if supervising:
            return len(learnt) > known and not any(one.choices or one.resume for one in self.for_the_user)
        return len(learnt) > known and not self.for_the_user

    async def _result(self, raw: RawCall) -> str:
        ctx = self.runner.ctx
        key = f"{raw.name} {raw.arguments}"
        try:
            call = schemas.bind(raw, self.tools, ctx, self.may_limit_the_time)
            key = f"{raw.name} {sorted(call.said.items())}"
            if call.tool.lacks_patient(ctx.situation):
                raise NeedsPatient
            if key not in self.results:
                if call.tool.names_others and self.checker.facts.results:
                    raise Forbidden("That tool can be called only first.")
                if self.has_read_a_note and call.tool.writes:
                    raise Forbidden("Nothing can be changed after a note has been read. The user can ask for it anew.")
                self.results[key] = "This is being done by another call."
                finding = await self.runner.run(call)
                if call.tool is reply_to_operator:
                    await self._release(output.sentences(finding.text, finished=True))
                    self.results[key] = "Said."
                    return self.results[key]
                self.has_read_a_note |= _tells_of_a_note(finding)
                if self.answers is not None or finding.status in ("needs_approval", "needs_input") or finding.choices:
                    self.for_the_user.append(finding)
                    self.results[key] = finding.text
                else:
                    self.results[key] = self.checker.facts.add_result(finding)
        except Refusal as refusal:
            self.results[key] = f"Error: {refusal}"
            if isinstance(refusal, BadRequest):
                self.checker.advice.append(self.results[key].replace("`", ""))
        return self.results[key]
