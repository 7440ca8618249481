"""The allergies of one kind, such as those to drugs. The others follow, since a chart's categories can be wrong."""

from collections.abc import Sequence
from typing import Literal

from tucan_actors.tools import wording
from tucan_actors.tools.clinical import naming
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Allergy
from tucan_contracts.slices import Slice

Category = Literal["medication", "food", "environment"]

_ALLERGENS: dict[Category, str] = {
    "medication": "contrast dye, iodine",
    "food": "peanut, tree nuts, nuts, shellfish, fish, seafood, egg, milk, lactose, wheat, gluten, soy, sesame, "
    "shrimp, crab, lobster, walnut, almond, cashew, hazelnut, strawberry",
    "environment": "latex, insect stings, bee stings, wasp, pollen, tree pollen, grass, ragweed, dust mites, mold, "
    "animal dander, cats, dogs, horse, adhesive tape, nickel",
}
_CATEGORY_OF = {name: category for category, names in _ALLERGENS.items() for name in names.split(", ")}
_NONE_KNOWN = {"medication": "drug", "food": "food", "environment": "environment"}


def categories(row: Allergy) -> set[str]:
    """Those that are recorded, and those that the tables give its substance. A vaccine counts as a drug."""
    things = (one for name in naming.names_of(row) for one in naming.things_in(name))
    found = {_CATEGORY_OF[one.name] for one in things if one.name in _CATEGORY_OF}
    is_a_drug = "biologic" in row.categories or naming.drug_in(row).known
    return {*row.categories, *found, *(["medication"] if is_a_drug else [])}


def of_kinds(ctx: ToolContext, asked: Sequence[Category], now: Sequence[Allergy], content: Slice[Allergy]) -> Finding:
    kinds = {row: categories(row) for row in now}
    unsorted = [row for row in now if not kinds[row]]
    parts = []
    for category in asked:
        heading, scope = ctx.say(f"allergies-{category}"), _NONE_KNOWN[category]
        if rows := [row for row in now if category in kinds[row]]:
            parts.append(wording.listing(ctx, heading, rows))
        elif denied := [row for row in content.none_known if row.scope == scope]:
            parts.append(Finding(ctx.say(f"no-{scope}-allergy"), wording.cited(*denied)))
        elif not (unsorted or content.unreadable):
            parts.append(Finding(ctx.say("nothing-recorded", what=heading)))
    others = [row for row in now if kinds[row] and kinds[row].isdisjoint(asked)]
    groups = ("allergies-unsorted", unsorted), ("allergies-other", others)
    return Finding.joined([*parts, *(wording.aside(ctx, key, rows, len(rows)) for key, rows in groups)])
