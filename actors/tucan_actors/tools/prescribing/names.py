"""A drug as a request names it, and the chart's entries that it means."""

from collections.abc import Sequence
from dataclasses import dataclass

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools.openings import openings
from tucan_actors.tools.prescribing import substances
from tucan_actors.tools.prescribing.directions import Directions
from tucan_actors.tools.prescribing.substances import Substance
from tucan_contracts.rows import Medication
from tucan_contracts.slices import MEDICATIONS

REFERENCES = ("MedicationRequest/", "MedicationStatement/")
"""How a choice names one entry of the chart."""

_SALTS = frozenset(
    "succinate succ tartrate hydrochloride hcl sodium potassium calcium hyclate monohydrate besylate maleate sulfate "
    "propionate furoate acetate carbonate citrate mesylate hfa".split()
)
_SHORT = {
    "asa": "aspirin",
    "apap": "acetaminophen",
    "amox": "amoxicillin",
    "doxy": "doxycycline",
    "ntg": "nitroglycerin",
}
_SHORTEST_UNKNOWN = 4


@dataclass(frozen=True)
class DrugName:
    said: str
    known: bool
    """In the table, or a misspelling of what is."""
    also_a_test: bool = False

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, DrugName] | None":
        if start and _only_asks(scene):
            return None
        words, table = scene.words, substances.names()
        if words[start].raw.startswith(REFERENCES):
            return start + 1, cls(words[start].raw, True)
        end, found = table.longest(words, start)
        if found:
            # A combination is written with a slash or a hyphen; "and" joins two prescriptions.
            while end < len(words) and (more := table.longest(words, end)[0]) > end:
                if (
                    scene.text[words[end - 1].end : words[end].start].strip() not in ("/", "-")
                    and words[end].text != "clavulanate"
                ):
                    break
                end = more
            end += text_at(words, end) in _SALTS
            tests = any(isinstance(one, Measurement) for one in lexicon.phrases().longest(words, start)[1])
            return end, cls(scene.said(start, end), True, tests)
        if (text := words[start].text) in _SHORT:
            return start + 1, cls(_SHORT[text], True)
        if text == "vitamin" and 0 < len(text_at(words, start + 1)) <= 3:
            return start + 2, cls(scene.said(start, start + 2), True, also_a_test=True)
        ordinary = text in spelling.dictionary() or lexicon.phrases().longest(words, start)[1]
        if text.isalpha() and len(text) >= _SHORTEST_UNKNOWN and not ordinary and not Directions.read(scene, start):
            return start + 1, cls(words[start].raw, bool(substances.near(text)))
        end, meanings = scene.chart_names(words, start)
        charted = any(isinstance(one, Thing) and MEDICATIONS.name in one.slices for one in meanings)
        return (end, cls(scene.said(start, end), False)) if charted and not Directions.read(scene, start) else None

    def among(self, rows: Sequence[Medication]) -> list[Medication]:
        """The drug alone if the chart has it so, and otherwise the combinations or the class members that hold it."""
        if by_reference := [row for row in rows if row.ref == self.said]:
            return by_reference
        wanted = Substance.named(self.said)
        listed = [(row, Substance.of(row)) for row in rows]
        if wanted.ingredients:
            exact = [row for row, one in listed if one.ingredients == wanted.ingredients]
            return exact or [row for row, one in listed if one.ingredients >= wanted.ingredients]
        if wanted.classes:
            return [row for row, one in listed if one.classes >= wanted.classes]
        return [row for row in rows if any(phrase_key(self.said) in phrase_key(n) for n in (row.name, *row.aliases))]


def _only_asks(scene: Scene) -> bool:
    """ "Refills on metformin", "stop metformin?" and "can I give ibuprofen" have an order's words, and are none."""
    words = scene.words
    verb = min(openings(words, 0)[-1], len(words) - 1)
    before = [word.text for word in words[:verb]]
    if (words[verb].plural and words[verb].text != "needs") or (
        "i" in before and {"can", "could", "may"} & set(before)
    ):
        return True
    return words[-1].text == "?" and not {"you", "u", "we", "please"} & set(before)
