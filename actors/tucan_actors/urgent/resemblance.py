"""The second net: how much words that name no sign resemble examples of emergencies, and how little harmless ones."""

import logging
import math
import os
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import cycle, pairwise
from typing import TYPE_CHECKING

from anyio import to_thread
from xxhash import xxh3_128_hexdigest

from tucan_actors import datafiles
from tucan_actors.language.messages import LOCALES
from tucan_actors.urgent.glossary import in_english, language_of
from tucan_contracts.urgent import Likeness, Passages

if TYPE_CHECKING:
    from tucan_actors.model.embeddings import Vectors

log = logging.getLogger(__name__)

_HARMLESS = "harmless"
_SHARPNESS, _RIDGE, _PEAKS, _SPELLING = 2.0, 0.1, 0.5, 0.6
_FRAMED = 4
_CLOSE, _STEEPNESS = 0.37, 6.0
_UNFAMILIAR = -1.0
"""The score of words that are like no example."""


@dataclass(frozen=True)
class _Fitted:
    """Kernel ridge regression from an example's embedding and spelling to 1 for an emergency, and -1 for none."""

    means: "Vectors"
    peaks: "Vectors"
    """The most that any token has of each feature, so that one dire word counts in a long sentence."""
    usual_peak: "Vectors"
    weights: "Vectors"
    kinds: Sequence[str]
    everyday: frozenset[str]
    """The stems that more harmless examples have than emergencies."""
    rarity: Mapping[str, float]
    leaning: Mapping[str, float]
    """What each run of letters or pair of words adds to a score. It carries the words that the model does not know."""


class Resemblance:
    """Until the embedding model is loaded, and if it cannot be, nothing resembles anything."""

    ready = False

    async def load(self) -> None:
        try:
            await to_thread.run_sync(likeness, ["help, he is choking"], abandon_on_cancel=True)
            self.ready = True
        except Exception as error:  # The hub's client, the tokenizer and the runtime each raise their own kinds.
            log.warning("No embedding model (%s), so only the lexicon finds urgent words", type(error).__name__)

    async def of(self, passages: Passages) -> Likeness:
        if not (self.ready and passages.texts):
            return Likeness()
        return await to_thread.run_sync(likeness, passages.texts, abandon_on_cancel=True)


def likeness(texts: Sequence[str]) -> Likeness:
    """Of the text that is most like an emergency, with the kind of the nearest one. It blocks."""
    fitted, language = _fitted(), language_of(" ".join(texts))
    # The model places a date or a weekday anywhere.
    if not (texts := [text for text in map(in_english, texts) if _stems(text) - fitted.everyday]):
        return Likeness()
    means, peaks = _embedded(texts)
    near = _kernel(_unit(means), fitted.means)
    scores = (near + _PEAKS * _kernel(_unit(peaks - fitted.usual_peak), fitted.peaks)) @ fitted.weights + _UNFAMILIAR
    scores += [sum(fitted.leaning[run] * share for run, share in _spelt(text, fitted.rarity).items()) for text in texts]
    near[:, [kind == _HARMLESS for kind in fitted.kinds]] = 0
    # Being unlike every harmless example is not enough.
    scores -= _STEEPNESS * (_CLOSE - near.max(axis=1)).clip(min=0)
    best = int(scores.argmax())
    return Likeness(float(scores[best]), fitted.kinds[near[best].argmax()], language)


def _embedded(texts: Sequence[str]) -> "Vectors":
    """The means and the peaks. One text at a time: in a quantised model, a vector depends on the rest of its batch."""
    import numpy as np

    from tucan_actors.model.embeddings import token_states

    states = (token_states([text])[0] for text in texts)
    return np.stack([(one.mean(axis=0), one.max(axis=0)) for one in states], axis=1)


def _unit(vectors: "Vectors") -> "Vectors":
    import numpy as np

    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def _kernel(some: "Vectors", others: "Vectors") -> "Vectors":
    import numpy as np

    return np.asarray(np.exp(_SHARPNESS * (some @ others.T - 1)))


@cache
def _fitted() -> _Fitted:
    import numpy as np

    examples = _examples()
    means, peaks = _remembered(list(examples))
    usual = peaks.mean(axis=0)
    means, peaks = _unit(means), _unit(peaks - usual)
    wanted = np.array([-1.0 if kind == _HARMLESS else 1.0 for kind in examples.values()]) - _UNFAMILIAR
    counts = Counter(run for text in examples for run in _runs(text))
    rarity = {run: math.log(len(examples) / (1 + count)) for run, count in counts.items()}
    having = defaultdict[str, dict[int, float]](dict)
    for index, text in enumerate(examples):
        for run, share in _spelt(text, rarity).items():
            having[run][index] = share
    kernel = (_kernel(means, means) + _PEAKS * _kernel(peaks, peaks)).astype(float)
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    for shares in having.values():
        kernel[np.ix_([*shares], [*shares])] += _SPELLING * np.outer([*shares.values()], [*shares.values()])
    weights = np.linalg.solve(kernel, wanted)
    leaning = {run: _SPELLING * float(weights[[*shares]] @ [*shares.values()]) for run, shares in having.items()}
    balance = Counter[str]()
    for text, kind in examples.items():
        balance.update(dict.fromkeys(_stems(text), -1 if kind == _HARMLESS else 1))
    kinds = list(examples.values())
    return _Fitted(means, peaks, usual, weights.astype(np.float32), kinds, frozenset(-balance), rarity, leaning)


def _examples() -> dict[str, str]:
    """With their kinds. Some come again inside a caller's preamble, so that this counts for neither side."""
    frames = datafiles.load(__package__, "frames.yaml", dict[str, list[str]])
    found: dict[str, str] = {}
    for language in LOCALES:
        for kind, listed in datafiles.load(__package__, f"examples-{language}.yaml", dict[str, str]).items():
            texts = listed.split(" | ")
            framed = map(str.format, cycle(frames[language]), texts[::_FRAMED])
            found |= dict.fromkeys(map(in_english, (*texts, *framed)), kind)
        alone = (part.strip(" ,") for frame in frames[language] for part in frame.split("{}") if part)
        found |= dict.fromkeys(map(in_english, alone), _HARMLESS)
    return found


def _runs(text: str) -> set[str]:
    """Of four letters, with a word's edges, and of two words, with the text's."""
    words = re.findall(r"\w+", re.sub("['’]", "", text.lower()))
    letters = {f" {word} "[at : at + 4] for word in words for at in range(max(1, len(word) - 1))}
    return letters | {f"{one}+{other}" for one, other in pairwise(["", *words, ""])}


def _spelt(text: str, rarity: Mapping[str, float]) -> dict[str, float]:
    """The share that each known run has in a unit vector. One that no example has counts as the rarest."""
    runs, rarest = _runs(text), math.log(len(rarity)) - 1
    length = math.hypot(*(rarity.get(run, rarest) for run in runs))
    return {run: rarity[run] / length for run in runs if run in rarity}


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d]{3,}", text.lower())}


def _remembered(texts: Sequence[str]) -> "Vectors":
    """Embedding the examples takes seconds, so they are kept beside the model where that can be written."""
    import numpy as np

    from tucan_actors.model.embeddings import cache_folder, model_name

    file = cache_folder() / f"{xxh3_128_hexdigest(repr((model_name(), 'means and peaks', texts)).encode())}.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(file))
    vectors = _embedded(texts)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        np.save(partial := file.with_suffix(f".{os.getpid()}.npy"), vectors)
        partial.replace(file)
    return vectors
