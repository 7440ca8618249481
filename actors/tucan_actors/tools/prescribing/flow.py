"""Prescribe-and-check: settle the drug, warn and ask for what is missing, and propose."""

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from tucan_actors.language.scene import Scene
from tucan_actors.proposals.action import CLINICIANS, Declined
from tucan_actors.router.awaiting import position
from tucan_actors.tools.prescribing import checks, directions, orders, rules, substances
from tucan_actors.tools.prescribing.names import REFERENCES, DrugName
from tucan_actors.tools.prescribing.orders import Order
from tucan_actors.tools.prescribing.substances import Substance
from tucan_actors.workflows.workflow import NoAnswer, Run, Wait, Workflow
from tucan_contracts.agents import Finding

_Next = Order | Wait[Order] | Finding


def _is(answer: str, *words: str) -> bool:
    return answer.lower().strip(" .!") in words


async def drug(run: Run, order: Order) -> _Next:
    """A name outside the table may be a typo or another drug, so only a single slip is mended without asking."""
    say, parts = run.ctx.say, Substance.named(order.drug)
    if order.same_drug or parts.ingredients:
        return order
    if order.drug.startswith(REFERENCES):
        return Finding(say("rx-needs-name"), status="refused")
    near = [] if parts.classes else substances.near(order.drug)
    if run.answer is not None:
        if _is(run.answer, "no", "nein"):
            return Finding(say("rx-dropped"))
        index = 0 if len(near) == 1 and _is(run.answer, "yes", "ja") else position(run.answer, len(near))
        named = replace(order, drug=near[index]) if index is not None else _renamed(run, order, run.answer)
        insists = named.drug.lower() == order.drug.lower() and not parts.classes
        return named if insists else await drug(Run(run.ctx, run.database, None), named)
    if len(near) == 1 and OSA.distance(near[0], order.drug.lower()) == 1:
        return await drug(run, replace(order, drug=near[0], typed=order.drug))
    if near:
        return Wait(order, Finding(say("rx-did-you-mean", typed=order.drug, choices=f" {say('or')} ".join(near))))
    return await _ask(run, order, say("rx-which-of-class", group=order.drug)) if parts.classes else order


def _renamed(run: Run, order: Order, answer: str) -> Order:
    scene = Scene.of(answer, run.ctx.today)
    if not (scene.words and (found := DrugName.read(scene, 0))):
        raise NoAnswer
    order, rest = replace(order, drug=found[1].said), answer[scene.words[found[0] - 1].end :].strip(" ,.!")
    return _completed(run, order, rest) if rest else order


def _completed(run: Run, order: Order, answer: str) -> Order:
    if not (said := directions.whole(answer, run.ctx.today)):
        raise NoAnswer
    if order.sig.dose and not (order.sig.unit or said.dose or said.unit):  # The figure was a number of tablets.
        if said.form in ("tablet", "capsule") and not (said.count or order.sig.count):
            said = replace(said, count=order.sig.dose, each=said.form, form="")
        order = replace(order, sig=replace(order.sig, dose="")) if said.count else order
    # A new figure does not take the unit of the one before it.
    return replace(order, sig=replace(order.sig, **({"unit": ""} if said.dose else {}) | said.given))


async def dose(run: Run, order: Order) -> _Next:
    if run.answer is not None:
        if _is(run.answer, "no", "nein"):
            return Finding(run.ctx.say("rx-dropped"))
        order = _completed(run, order, run.answer)
    sig = order.sig
    if order.renews:
        return order
    plain = len(Substance.named(order.drug).ingredients) < 2 and not order.same_product
    if not sig.has_dose or sig.dose == "0":
        question = "rx-ask-dose" if sig.has_timing else "rx-ask-dose-and-frequency"
    elif sig.dose and not sig.unit:
        question = "rx-ask-unit"
    elif not sig.dose and sig.each in ("", "tablet", "capsule", "ml") and sig.count and plain:
        question = "rx-ask-strength"
    elif not sig.has_timing:
        question = "rx-ask-frequency"
    else:
        return order
    # A drug with a dose and a warning is held as a proposal at once; the missing frequency is then a warning too.
    return await _ask(
        run, order, run.ctx.say(question, drug=order.drug, dose=sig.dose), unless_warned=question == "rx-ask-frequency"
    )


async def _ask(run: Run, order: Order, question: str, unless_warned: bool = False) -> _Next:
    """Warnings come before the question, so that nobody works out a dose for a drug that they would not give."""
    ctx = run.ctx
    try:
        checks.require_chart(ctx)
        substance = await orders.substance_of(ctx, order)
        async with run.database.connection(ctx.situation.org.slug) as connection:
            found = await rules.about(connection, checks.keys_in_play(ctx, substance))
            proposed = await checks.proposed_allergies(ctx, connection)
        checked = await checks.check(ctx, found, substance, order.sig, order.follows, proposed)
    except Declined as declined:
        return declined.finding
    if checked.warnings and unless_warned:
        return order
    lines = [ctx.say("rx-held", drug=order.drug)] if checked.warnings else []
    lines += [ctx.say("warning", text=warning) for warning in checked.warnings]
    a_class = substance.classes and not substance.ingredients
    outside = [] if checked.covered or a_class else [ctx.say("rx-outside", drug=order.drug)]
    text = "\n".join([*lines, " ".join([*_read_as(run, order), *outside, question])])
    return Wait(order, Finding(text, checked.warned_of))


def _read_as(run: Run, order: Order) -> list[str]:
    return [run.ctx.say("read-as", typed=order.typed, mended=order.drug)] if order.typed else []


async def proposal(run: Run, order: Order) -> _Next:
    return Finding.joined(
        [*map(Finding, _read_as(run, order)), await orders.prescription.propose(run.ctx, order)], "\n"
    )


PRESCRIBE_AND_CHECK = Workflow("prescribe-and-check", Order, (drug, dose, proposal), CLINICIANS)
