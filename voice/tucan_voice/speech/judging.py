"""Decides whether what Whisper has read was said, and hears it again where that is in doubt."""

import math
import re
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz

from tucan_contracts.speech import Transcript
from tucan_voice.speech.audio import Samples
from tucan_voice.speech.decoder import NEVER, Decoder, Job, Reading, States, words_in
from tucan_voice.speech.expected import LONG_WORD, asides, respelt, stock_invention
from tucan_voice.speech.voiced import Voiced

NOTHING, _UNCLEAR = Transcript("", 1), Transcript("", 0)

_FIRM, _UNSURE, _DOUBTFUL, _INVENTED = -0.2, -0.7, -1.0, -2.2
"""Mean log probabilities of a token."""
_CERTAIN, _SURE = 0.7, 0.55
"""Probabilities. An answer from the prompt needs no comparison with silence, or no second hearing."""
_EVEN = 0.5
"""The probability that a second hearing needs to outweigh a doubt, and the most confidence of a doubtful answer."""
_BORNE_OUT, _IN_QUESTION = 4, 2
"""The odds of an answer over its odds in silence: what it needs, and what makes it a rival."""
_LIKE_SPEECH, _SURELY_SPEECH, _NO_SPEECH = 0.8, 0.9, 0.4
_WORDS_A_SECOND, _SENTENCE = 6, 5
"""Words. A shorter answer owes more to its prompt than to the window, and is wanted at once."""
_LABELS, _A_SOUND, _FEW_WORDS = ("[", "(", "*"), 0.1, 2
"""What the label of a sound begins with, the probability of that which speech seldom has, and the most different words
that a sound is confidently taken for."""
_NEAR, _MOST_RESPELT = 70, 3
_REPEATED = re.compile(r"\A(.+? )\1+\Z|\b((?:\S+ ){3,}?)\2")
_LABEL = re.compile(r"[\[(*][^\])*]*(?:[\])*]|\Z)")


@dataclass(frozen=True)
class Judge:
    decoder: Decoder
    job: Job

    def transcript(self, states: States, reading: Reading) -> Transcript:
        job = self.job
        if job.abandoned.is_set():
            return NOTHING
        if self._is_a_sound(states, reading):
            second = self._as_recorded(reading)
            return _in_doubt(second) if second and second.probability >= max(_EVEN, reading.probability) else NOTHING
        if aside := self._aside(states, reading):
            return _in_doubt(aside)
        states, reading, support = self._settled(states, reading)
        second = self._as_recorded(reading) if support < _SURE else None
        agreed = second is not None and second.words == reading.words
        if support >= _needed(job.speech):
            firm = support >= _SURE or (second is not None and agreed and second.probability >= _EVEN)
            firm &= job.speech.likeness >= _SURELY_SPEECH or reading.no_speech < _A_SOUND
            return Transcript(reading.text, math.exp(reading.score)) if firm else _in_doubt(reading)
        # An answer that silence gives as readily shows only the prompt's bias, and counts for nothing against another.
        if second and (_from_prompt(job, reading) or second.probability > reading.probability):
            return _in_doubt(max(reading, second, key=lambda one: one.score) if agreed else second)
        # What is heard without the prompt shows whether anything was said.
        no_speech, clear = reading.no_speech, _is_clear(job)
        if again := _from_prompt(job, reading):
            (reading,) = self.decoder.read(states, [Job(job.speech, job.language, "")])
        likely = clear or _is_a_phrase(reading)
        least = (_UNSURE if likely else _FIRM) if job.prompt else (_INVENTED if clear else _DOUBTFUL)
        invented = (job.speech.likeness < _SURELY_SPEECH or no_speech > _NO_SPEECH) and reading.score < least
        if stock_invention(reading.words, job.language):
            return NOTHING
        if invented or _impossible(job, reading):
            return _UNCLEAR
        return Transcript(reading.text, math.exp(reading.score) / (2 if again else 1))

    def _is_a_sound(self, states: States, reading: Reading) -> bool:
        """Whisper would write "(laughs)" or "[music]", but those signs are suppressed, so it makes up words. A sound is
        what it wants to label, with no prompt to lead it, and then has no words to add to."""
        if reading.probability >= _CERTAIN or (_is_clear(self.job) and _is_a_phrase(reading)):
            return False
        bare = replace(self.job, prompt="")
        if self.decoder.chance_of_starting(bare, states, _LABELS) < max(_A_SOUND, reading.probability / 3):
            return False
        return not words_in(_LABEL.sub("", self.decoder.continued(bare, states, "(")))

    def _aside(self, states: States, reading: Reading) -> Reading | None:
        """A "pardon" that comes close to an answer in spite of the prompt, and that is heard without it."""
        job = self.job
        if not (_from_prompt(job, reading) and (close := reading.rivals & asides(job.language))):
            return None
        (bare,) = self.decoder.read(states, [replace(job, prompt="")])
        return bare if len(bare.words) == 1 and bare.words[0] in close else None

    def _settled(self, states: States, reading: Reading) -> tuple[States, Reading, float]:
        """The last hearing, the reading that stands, and its support."""
        job, clear = self.job, _is_clear(self.job)
        if clear:
            reading = self._likeliest(states, reading)
        support = self._support(hearing := (states, reading))
        unsure = (_from_prompt(job, reading) and not clear) or _nearly_hinted(job, reading) or _rambles(job, reading)
        close_call = reading.rivals and len(reading.text.split()) >= _SENTENCE
        if (clear or support >= _SURE) and (unsure or close_call) and not job.abandoned.is_set():
            states = self.decoder.states([job], whole=True)
            second = self._likeliest(states, self.decoder.read(states, [job])[0])
            # Greedy decoding can take the wrong turn here too, so the whole window judges between the two.
            if unsure or (second.words != reading.words and self._odds(states, second.text, reading.text) >= 0):
                reading, support = second, self._support(hearing, (states, second))
        return states, reading, support

    def _as_recorded(self, first: Reading) -> Reading | None:
        """The answer from the prompt, if any, that a second hearing finds in a few clear words."""
        job, short = self.job, len(first.words) <= _FEW_WORDS or _from_prompt(self.job, first)
        if not (job.prompt and short and _is_clear(job)) or first.probability >= _CERTAIN:
            return None
        if job.speech.recorded is None or job.abandoned.is_set():
            return None
        (second,) = self.decoder.read(self.decoder.plain_states(job.speech.recorded), [job])
        return second if _from_prompt(job, second) and not _rambles(job, second) else None

    def _support(self, *hearings: tuple[States, Reading]) -> float:
        """How likely it is that the last reading, an answer from the prompt, was said; 0 if it does not stand out.

        A prompt makes Whisper hear one of its words in anything, and favour some: a cough is "Eight" or "Yes". Silence
        shows that bias. Only the first token tells, since the prompt supplies the rest."""
        job, reading = self.job, hearings[-1][1]
        if not _from_prompt(job, reading) or _impossible(job, reading):
            return 0
        if reading.probability >= _CERTAIN:
            return 1
        texts = [reading.text, *_rival_answers(job, reading)]

        def first(states: States) -> Samples:
            return np.array([tokens[0] for tokens in self.decoder.chances(job, states, texts)])

        agreeing = [first(states) * (1 - one.no_speech) for states, one in hearings if one.words == reading.words]
        heard, bias = np.mean(agreeing, axis=0), first(self.decoder.silence)
        gain = heard * (1 - bias) / np.maximum(bias * (1 - heard), NEVER)
        return float(heard[0]) if gain[0] > _BORNE_OUT and all(gain[1:] < _IN_QUESTION) else 0

    def _likeliest(self, states: States, reading: Reading) -> Reading:
        """Greedy decoding misses a rare word whose first token comes second. A hint gets no bonus here: it stands only
        if Whisper finds that whole text likelier than its own."""
        for _ in range(_MOST_RESPELT):
            if reading.unfinished or not (other := respelt(reading.text, self.job.prompt)):
                break
            if self._odds(states, other, reading.text) <= 0:
                break
            reading = replace(reading, text=other, rivals=frozenset())
        return reading

    def _odds(self, states: States, text: str, against: str) -> float:
        """The logarithm of how much likelier `text` is."""
        first, second = (np.log(one).sum() for one in self.decoder.chances(self.job, states, [text, against]))
        return float(first - second)


def _in_doubt(reading: Reading) -> Transcript:
    return Transcript(reading.text, min(math.exp(reading.score), _EVEN))


def _is_clear(job: Job) -> bool:
    return job.speech.likeness >= _LIKE_SPEECH


def _is_a_phrase(reading: Reading) -> bool:
    return len(set(reading.words)) > _FEW_WORDS and reading.score >= _UNSURE


def _from_prompt(job: Job, reading: Reading) -> bool:
    return bool(reading.words) and set(reading.words) <= set(words_in(job.prompt))


def _rival_answers(job: Job, reading: Reading) -> list[str]:
    others = (word for word in dict.fromkeys(re.findall(r"\w+", job.prompt)) if word.casefold() not in reading.words)
    return [word for word in others if word.casefold().startswith(tuple(reading.rivals))]


def _needed(speech: Voiced) -> float:
    """The less it sounds like speech, the more support an answer needs."""
    return 0.15 if speech.likeness >= _SURELY_SPEECH else 0.3 if speech.likeness >= _LIKE_SPEECH else _CERTAIN


def _nearly_hinted(job: Job, reading: Reading) -> bool:
    """As "pixaban" is for apixaban. It is heard again, never corrected: it may be another drug."""
    hinted = words_in(job.prompt)
    others = "".join(word for word in reading.words if word not in hinted)
    missing = (word for word in hinted if len(word) >= LONG_WORD and word not in reading.words)
    return len(others) >= LONG_WORD and any(fuzz.partial_ratio(word, others) >= _NEAR for word in missing)


def _impossible(job: Job, reading: Reading) -> bool:
    return reading.unfinished or len(reading.text.split()) > 2 + _WORDS_A_SECOND * job.seconds


def _rambles(job: Job, reading: Reading) -> bool:
    """People repeat themselves too, and count ("Six. Seven."), so this only earns the audio a second hearing."""
    reads_on = ". " in reading.text and reading.text in job.prompt
    return reads_on or _impossible(job, reading) or bool(_REPEATED.search(" ".join(reading.words) + " "))
