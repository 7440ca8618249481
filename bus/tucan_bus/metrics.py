"""OpenTelemetry metrics of what actors serve. While nothing collects them, they cost nothing."""

from opentelemetry import metrics

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)

_durations: metrics.Histogram | None = None


def use(provider: metrics.MeterProvider) -> None:
    global _durations
    _durations = provider.get_meter("tucan").create_histogram(
        "tucan.request.duration", "s", "Time to answer a request", explicit_bucket_boundaries_advisory=_BOUNDS
    )


def served(actor: str, endpoint: str, outcome: str, nanoseconds: int) -> None:
    if _durations:
        _durations.record(nanoseconds / 1e9, {"actor": actor, "endpoint": endpoint, "outcome": outcome})
