"""Sets a problem list's entries on work, schooling, housing and the like apart from its diagnoses."""

import re
from collections.abc import Sequence

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.tools import wording
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, Scope
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Row

# The whole name must fit. Abuse, violence and the use of alcohol or drugs stay among the problems.
_NAMES = re.compile(
    r"(?i)(?:(?:full|part)[- ]time employment|(?:un)?employed|unemployment|retired|not in labor force"
    r"|(?:only )?received (?:\w+ ){1,2}education|received certificate of high school equivalency"
    r"|educated to \w+ school level|has a criminal record|served in (?:the )?(?:armed forces|military service)"
    r"|refugee|limited social contact|social isolation|lives alone|housing unsatisfactory"
    r"|transport problems?|lack of access to transportation)"
)
_ICD_10 = re.compile(r"icd[^|]*\|Z(?:55|56|60|65)")


def is_one(row: Row) -> bool:
    return bool(_NAMES.fullmatch(row.name)) or (bool(row.codes) and all(map(_ICD_10.match, row.codes)))


def listed(ctx: ToolContext, rows: Sequence[Row], scope: Scope) -> Finding:
    now = [row for row in rows if row.current and scope != "past"]
    before = [row for row in rows if not row.current and row.status not in NEVER_HAPPENED and scope != "current"]
    shown = {"circumstances": now, "past-circumstances": latest_of_each(before)}
    return Finding.joined([wording.aside(ctx, key, some, len(some)) for key, some in shown.items()])
