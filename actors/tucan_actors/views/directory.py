"""Finds patients by what has been typed so far."""

import re

from tucan_actors.ehr import asking
from tucan_actors.language.periods import numeric_dates
from tucan_actors.records import lookups
from tucan_actors.records.actor import summary
from tucan_actors.records.database import Database
from tucan_bus.bus import Bus
from tucan_contracts.context import Situation
from tucan_contracts.errors import BadRequest
from tucan_contracts.views import Patients

MOST_PATIENTS = 20
MOST_WORDS = 8

_MATCHING = """
    SELECT r.body FROM (
        SELECT l.id, count(*) FILTER (WHERE l.key = asked.start) AS exact
        FROM unnest($1::int[], $2::text[]) AS asked (word, start)
        JOIN lookup l ON l.type = 'Patient' AND l.key >= asked.start AND l.key < asked.start || chr(1114111)
        WHERE l.id = coalesce($4, l.id)
        GROUP BY l.id HAVING count(DISTINCT asked.word) = $3 ORDER BY exact DESC, l.id LIMIT $5
    ) AS found JOIN resource r ON r.type = 'Patient' AND r.id = found.id ORDER BY found.exact DESC, found.id
"""
_FIRST = "SELECT body FROM resource WHERE type = 'Patient' AND id = coalesce($1, id) ORDER BY id LIMIT $2"


async def search(bus: Bus, database: Database, situation: Situation, text: str) -> Patients:
    """With no text, the first patients by id. A patient finds no one but themselves."""
    who, words = situation.identity, _keys(text)
    if len(words) > MOST_WORDS:
        raise BadRequest(f"A search may have at most {MOST_WORDS} words.")
    numbers, starts = [n for n, keys in enumerate(words) for _ in keys], [key for keys in words for key in keys]
    complete = await asking.search(bus, situation, starts)
    if text.strip():
        rows = await database.fetch(who.org, _MATCHING, numbers, starts, len(words), who.patient_id, MOST_PATIENTS + 1)
    else:
        rows = await database.fetch(who.org, _FIRST, who.patient_id, MOST_PATIENTS + 1)
    return Patients(tuple(summary(row[0]) for row in rows[:MOST_PATIENTS]), len(rows) > MOST_PATIENTS, complete)


def _keys(text: str) -> list[list[str]]:
    """For each word, the lookup keys that it may be the start of."""
    words = []
    for typed in re.findall(r"[^\s,\x00]+", text):
        names = lookups.name_words(typed)
        if any(map(str.isdigit, typed)):
            days = [day.isoformat() for day in numeric_dates(typed)] or [typed]
            words.append([lookups.number_key(typed), lookups.name_key("".join(names)), *map(lookups.birth_key, days)])
        else:
            words += [[lookups.name_key(name), lookups.number_key(name)] for name in names]
    return words
