"""What every check is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.prescribing.rules import Rule
from tucan_actors.tools.prescribing.sig import Sig
from tucan_actors.tools.prescribing.substances import Substance
from tucan_contracts.rows import Allergy, Medication, Person, Row


@dataclass(frozen=True)
class Case:
    ctx: ToolContext
    person: Person
    months_old: int | None
    drug: Substance
    sig: Sig
    others: Sequence[tuple[Medication, Substance]]
    """The current drugs, without the one that is being replaced."""
    rules: Sequence[Rule]
    proposed: Sequence[Allergy] = ()
    """Allergies that await approval."""

    def own(self, check: str) -> list[Rule]:
        """The drug's rules of one kind. A clinic's limit takes the place of the starter table's."""
        found = [rule for rule in self.rules if rule.check == check and rule.drug in self.drug.keys]
        overruled = len(self.drug.ingredients) < 2 and any(rule.source and rule.limit is not None for rule in found)
        return [rule for rule in found if rule.source or not overruled]

    def covers(self, substance: Substance) -> bool:
        """Whether the tables list interactions for all that it is made of."""
        listed = {key for rule in self.rules if rule.check == "interaction" for key in (rule.drug, rule.other)}
        parts = [Substance.named(name) for name in substance.ingredients]
        return all(part.keys & listed for part in parts) if len(parts) > 1 else bool(substance.keys & listed)


@dataclass
class Result:
    """Warned if it has warnings, not checked if it has gaps, and otherwise passed."""

    warnings: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    citations: list[str] = field(default_factory=list)
    """The resources that the gaps state."""
    warned_of: list[str] = field(default_factory=list)

    def warn(self, text: str, *rows: Row) -> None:
        self.warnings.append(text)
        self.warned_of += [row.ref for row in rows if row.ref]
