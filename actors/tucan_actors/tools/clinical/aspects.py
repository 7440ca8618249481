"""What was asked about an entry, such as its dose, where the entry's line alone would leave that open."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from tucan_actors.language.lexicon import Sort
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Allergy, Condition, Medication, Row

Aspect = Literal["lacks-dose", "lacks-why", "lacks-prescriber", "is-confirmed"]

_MAY_SAY_WHY = re.compile(r"(?i)\b(?:for|to|prn|if|when)\b")
_LACKS: dict[Aspect, Callable[[Row], bool]] = {
    "lacks-dose": lambda row: isinstance(row, Medication) and not (row.dose or row.note),
    "lacks-why": lambda row: (
        isinstance(row, Medication) and not (row.reason or row.stop_reason or row.note or _MAY_SAY_WHY.search(row.dose))
    ),
    "lacks-prescriber": lambda row: isinstance(row, Medication) and not (row.prescriber or row.note),
}


def of_entries(ctx: ToolContext, asked: Sequence[Aspect], rows: Sequence[Row], sort: Sort | None) -> Finding:
    # An entry that stands for several records is the newest of them, and an older one may say more.
    alone = len(rows) == 1 and not rows[0].also and not getattr(rows[0], "since", "")
    texts = [ctx.say(one) for one in asked if alone and one in _LACKS and _LACKS[one](rows[0])]
    if "is-confirmed" in asked:
        for key, confirmed in (("is-confirmed", True), ("not-confirmed", False)):
            names = [row.name for row in rows if isinstance(row, Allergy | Condition) and row.confirmed == confirmed]
            texts += [ctx.say(key, names=", ".join(dict.fromkeys(names)))] if names else []
    if sort and sort.unless:
        named = replace(sort, unless=())
        names = [row.name for row in rows if sort.takes_in(row) and not named.takes_in(row)]
        texts += [ctx.say("no-route", sort=sort.name, names=", ".join(dict.fromkeys(names)))] if names else []
    return Finding(" ".join(texts))
