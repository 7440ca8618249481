"""Tables of drug risks, as CSV: the starter table that ships, and a clinic's own."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import astuple

from tucan_actors.language.words import phrase_key
from tucan_actors.records import store
from tucan_actors.records.database import Connection, Database
from tucan_actors.tools.prescribing import substances
from tucan_contracts.errors import BadRequest
from tucan_contracts.plain_text import decoded

MOST_BYTES = 50_000_000
MOST_RULES = 500_000

_COLUMNS = ("drug", "check", "with", "limit", "risk")
_PAIRS = ("interaction", "allergy")
_LIMITS = ("max-daily-mg", "max-weekly-mg", "min-age", "max-age", "min-egfr")
_CHECKS = (*_PAIRS, "condition", *_LIMITS, "pregnancy")
_CODE = re.compile(r"(?i)(rxnorm|snomed|atc|icd-?10) ?[|:] ?(.*)")
_CODE_FORMS = {"rxnorm": r"[0-9]+", "snomed": r"[0-9]+", "atc": r"[A-Z][A-Z0-9]*", "icd10": r"[A-Z][A-Z0-9.]*"}
_BARE_CODE = re.compile(r"(?i)[A-Z][0-9]{2}(\.\w+)?|[0-9.]+")
# "4,000" and "4.000" are thousands in one country and not in the next.
_NUMBER = re.compile(r"0[.,][0-9]{1,6}|[0-9]{1,7}(?:[.,][0-9]{1,2})?")
_LONGEST_CELL = 500
# A title or a note may come before it.
_HEADER = re.compile(r'(?im)^(?:.*[,;\t])?[" \xa0]*(?:drug|check)[" \xa0]*[,;\t].*')


class Rule(Struct, frozen=True):
    drug: str
    """One of a `Substance`'s keys."""
    check: str
    other: str
    limit: Decimal | None
    risk: str
    source: str
    """Empty for the starter table."""


def parse(content: bytes, source: str) -> list[Rule]:
    """All of the file, or `BadRequest` with the first faulty row and its cause."""
    if len(content) > MOST_BYTES:
        raise BadRequest(f"The file is larger than {MOST_BYTES // 10**6} MB.")
    text = decoded(content)
    if not (named := _HEADER.search(text)):
        raise BadRequest(f"No row names the columns {', '.join(_COLUMNS)}.")
    delimiter = max(",;\t", key=named[0].count)
    rules: dict[Rule, None] = {}
    header: list[str] = []
    done = text.count("\n", 0, named.start())
    try:
        for cells in csv.reader(
            io.StringIO(text[named.start() :]), delimiter=delimiter, skipinitialspace=True, strict=True
        ):
            if any("\n" in cell.strip() for name, cell in zip(header, cells, strict=False) if name in ("drug", "with")):
                raise ValueError("a cell has a line break; put ; between its names")
            cells = [" ".join(cell.split()) for cell in cells]
            if not header:
                header = [cell.lower() for cell in cells]
                if any(header.count(name) != 1 for name in _COLUMNS):
                    raise ValueError(f"it must name each of the columns {', '.join(_COLUMNS)} once")
            elif any(cells[len(header) :]):
                raise ValueError("it has more cells than the row that names the columns")
            elif any(cells):
                rules |= dict.fromkeys(
                    _rules(dict.fromkeys(_COLUMNS, "") | dict(zip(header, cells, strict=False)), source)
                )
                if len(rules) > MOST_RULES:
                    raise ValueError(f"a table holds at most {MOST_RULES} rules")
            done += 1
    except (ValueError, csv.Error) as cause:
        raise BadRequest(f"Row {done + 1}: {cause}.") from None
    if not rules:
        raise BadRequest("The file holds no rules.")
    return list(rules)


def _rules(row: Mapping[str, str], source: str) -> Iterator[Rule]:
    check = row["check"].lower().replace(" ", "-").replace("_", "-")
    if check not in _CHECKS:
        raise ValueError(f"the check {row['check'][:40]!r} is none of {', '.join(_CHECKS)}")
    if any(len(row[name]) > _LONGEST_CELL for name in _COLUMNS):
        raise ValueError(f"a cell is longer than {_LONGEST_CELL} characters")
    for name, wanted in {"drug": True, "with": check in (*_PAIRS, "condition"), "limit": check in _LIMITS}.items():
        if bool(_items(row[name])) != wanted:
            raise ValueError(f"{check} {'needs a' if wanted else 'takes no'} value under {name!r}")
    if check not in _LIMITS and not row["risk"]:
        raise ValueError(f"{check} needs a value under 'risk'")
    if row["limit"] and not _NUMBER.fullmatch(row["limit"]):
        raise ValueError(f"the limit {row['limit']!r} is not a plain number, without unit or thousands separator")
    if row["risk"].isdecimal():  # 0,25 between commas would be a limit of 0.
        raise ValueError(f"the risk is only the number {row['risk']}; write a limit without a comma, or in quotes")
    limit = Decimal(row["limit"].replace(",", ".")) if row["limit"] else None
    others = [_drug(one) if check in _PAIRS else _code(one) or one.lower() for one in _items(row["with"])]
    for drug in map(_drug, _items(row["drug"])):
        yield from (Rule(drug, check, other, limit, row["risk"].rstrip("."), source) for other in others or [""])


def _items(cell: str) -> list[str]:
    """A comma separates only drugs that are known, as "insulin, human" is one."""
    items = []
    for item in cell.split(";"):
        names = item.split(",")
        items += names if names[1:] and all(substances.called(name.strip()) for name in names) else [item]
    return [item.strip() for item in items if any(map(str.isalnum, item))]


def _code(name: str) -> str:
    if not (match := _CODE.fullmatch(name)):
        if _BARE_CODE.fullmatch(name):
            raise ValueError(f"the code {name!r} needs its system, as in icd10:I50")
        return ""
    system, code = match[1].lower().replace("-", ""), match[2].upper()
    if not re.fullmatch(_CODE_FORMS[system], code):
        raise ValueError(f"{code!r} is not a code of {system}")
    return f"{system}|{code}"


def _drug(name: str) -> str:
    if not (drug := substances.called(name)):
        key = _code(name) or phrase_key(name).strip()
        if len(key.split()) > substances.LONGEST_NAME:
            raise ValueError(f"the name {name!r} has more than {substances.LONGEST_NAME} words")
        return key
    if len(drug.ingredients) > 1:
        raise ValueError(f"{name!r} is a combination; name the ingredient that the rule is about")
    return min(drug.ingredients) if drug.ingredients else f"class:{min(drug.classes)}"


@cache
def starter() -> list[Rule]:
    """Well-established risks only. Model-labelled."""
    return parse((files(__package__) / "starter.csv").read_bytes(), "")


async def replace_table(database: Database, org: str, rules: list[Rule]) -> None:
    columns = list(zip(*map(astuple, rules), strict=True))
    async with database.transaction(org) as connection:
        await store.lock(connection, f"drug table {org}")
        await connection.execute("DELETE FROM drug_rule")
        if rules:
            await connection.execute(
                'INSERT INTO drug_rule (drug, "check", other, "limit", risk, source)'
                " SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::numeric[], $5::text[], $6::text[])",
                *columns,
            )


async def about(connection: Connection, keys: frozenset[str]) -> list[Rule]:
    """The rules that name any of the keys, the clinic's first."""
    own = await connection.fetch(
        'SELECT drug, "check", other, "limit", risk, source FROM drug_rule WHERE drug = ANY($1) OR other = ANY($1)'
        " ORDER BY 1, 2, 3, 4, 5",
        [key for key in keys if "\0" not in key],
    )
    return [*(Rule(*row) for row in own), *(rule for rule in starter() if rule.drug in keys or rule.other in keys)]


def matched_by_name(rules: list[Rule]) -> list[str]:
    """The drugs that no brand, class or code leads to. A typo in the table shows here."""
    keys = {key for rule in rules for key in (rule.drug, rule.other if rule.check in _PAIRS else "")}
    return sorted(key for key in keys if key and not {"|", ":"} & set(key) and not substances.called(key))
