"""Makes each turn of a call one trace, from its first recognition to the end of its answer."""

from tucan_bus import tracing

Carrier = dict[str, str] | None


class Traces:
    def __init__(self) -> None:
        self._hearing: tracing.Root | None = None
        self._open: dict[str, tracing.Root] = {}

    def hearing(self) -> Carrier:
        """Of the turn that the caller is speaking, which may be recognised at several pauses."""
        self._hearing = self._hearing or tracing.root("voice-worker turn")
        return self._hearing.carrier

    def heard(self, turn_id: str) -> None:
        if self._hearing:
            self._open[turn_id], self._hearing = self._hearing, None

    def of(self, turn_id: str) -> Carrier:
        """What answers no turn, such as the greeting, is a trace of its own."""
        if turn_id not in self._open:
            self._open[turn_id] = tracing.root("voice-worker prompt")
        return self._open[turn_id].carrier

    def end(self) -> None:
        self.heard("unfinished")
        while self._open:
            self._open.popitem()[1].end()
