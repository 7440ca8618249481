"""Entries that a chart keeps in another list than the one for their kind."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Sort, Term
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Test
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.tools.clinical.naming import drug_in, taken_apart
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Row
from tucan_contracts.slices import SliceType

_OF_A_SAMPLE = re.compile(r"(?i)\b(?:naat|pcr|swab|culture|chlamydia|ct/(?:ng|gc)|gc/ct)\b")
_UNDER_WAY = ("preparation", "in-progress", "registered")


# Where else systems keep a place's entries, and the words by which they are known there.
_KEPT_ELSEWHERE: dict[str, tuple[tuple[SliceType[Any], ...], str]] = {
    "allergies": ((slices.CONDITIONS, slices.FLAGS), "allergy, allergic to, allergic reaction, hypersensitivity"),
    "family-history": ((slices.CONDITIONS,), "family history, fh, fhx"),
    "immunizations": ((slices.PROCEDURES, slices.MEDICATIONS), "vaccine, vaccination, immunization, immunisation"),
    "social-history": (
        (slices.CONDITIONS,),
        "employment, unemployed, labor force, social, housing, homeless, lives, living, partner abuse, violence, "
        "transport, transportation, criminal, refugee, armed forces, food insecurity, alcohol, misuses drugs, "
        "tobacco, smoker",
    ),
    "imaging": (
        (slices.PROCEDURES,),
        "x ray, xray, xr, cxr, cta, ldct, mra, pet, dexa, dxa, echo, echocardiogram, radiography, "
        "ct, tomography, mri, magnetic resonance, ultrasound, ultrasonography, us, scan, "
        "mammography, mammogram, echocardiography, angiography, angiogram, venogram, duplex, doppler, sonogram, "
        "sonography, radiograph, fluoroscopy, scintigraphy, spect, ctpa, mrcp, tte, tee, kub, bone density, barium",
    ),
    "consents": (
        (slices.CARE_TEAM,),
        "poa, hcpoa, dpoa, mpoa, power of attorney, proxy, health care agent, healthcare agent, surrogate, guardian",
    ),
    "orders": ((slices.PROCEDURES, slices.REPORTS), ""),
    "medications": ((slices.PROCEDURES, slices.DEVICES), ""),
}
IMAGING = Sort("imaging", "imaging", tuple(_KEPT_ELSEWHERE["imaging"][1].split(", ")))


async def all_procedures(ctx: ToolContext) -> Sequence[Row]:
    """Screenings crowd an old scan or referral out of the context, so a "no" cannot rest on the context's rows."""
    return (await ctx.whole(slices.PROCEDURES)).rows if ctx.has(slices.PROCEDURES) else ()


async def kept_elsewhere(ctx: ToolContext, place: str) -> list[Row]:
    """Such as "Allergy to penicillin" on the problem list."""
    kinds, cues = _KEPT_ELSEWHERE.get(place, ((), ""))
    rows = ctx.rows_if_read(*kinds)
    if place == "orders":
        return [row for row in rows if row.status in _UNDER_WAY]
    if place == "imaging":
        reports = (await ctx.whole(slices.REPORTS)).rows if ctx.has(slices.REPORTS) else ()
        rows = [*await all_procedures(ctx), *(row for row in reports if not _OF_A_SAMPLE.search(row.name))]
    elif place == "medications":
        rows = list(dict.fromkeys([*await all_procedures(ctx), *rows]))
    return [row for row in rows if not cues or _has_a_cue(getattr(row, "role", row.name), cues)]


def is_of_a_relative(row: Row) -> bool:
    return _has_a_cue(row.name, _KEPT_ELSEWHERE["family-history"][1])


def is_an_allergy(row: Row) -> bool:
    return _has_a_cue(row.name, _KEPT_ELSEWHERE["allergies"][1])


@lru_cache(4096)
def _has_a_cue(name: str, cues: str) -> bool:
    return any(phrase_key(cue) in phrase_key(taken_apart(name)) for cue in cues.split(", "))


def operations_as_problems(ctx: ToolContext) -> list[Row]:
    """Such as "History of appendectomy"."""
    (surgery,) = (one for one in lexicon.phrases().within(name_words("surgery")) if isinstance(one, Sort))
    return [row for row in ctx.rows_if_read(slices.CONDITIONS) if surgery.takes_in(row)]


def well_child_visits(ctx: ToolContext) -> list[Row]:
    (sort,) = (one for one in lexicon.phrases().within(name_words("well child visit")) if isinstance(one, Sort))
    return [row for row in ctx.rows_if_read(slices.ENCOUNTERS) if sort.takes_in(row)]


def as_a_problem(ctx: ToolContext, test: Test) -> list[Row]:
    """The problem list may say "housing unsatisfactory" where a questionnaire says "I have housing"."""
    problems = ctx.rows_if_read(slices.CONDITIONS) if test.kind == "social" else ()
    return [row for row in problems if row.current and any(key in phrase_key(row.name) for key in test.keys)]


def as_a_drug(ctx: ToolContext, term: Term) -> list[Row]:
    """Chemotherapy is a procedure in one chart, and only its drugs in another."""
    named = [sense for sense in term.senses if isinstance(sense, Drug)]
    rows = ctx.rows_if_read(slices.MEDICATIONS)
    return [row for row in rows for drug in named if drug.includes(drug_in(row))]
