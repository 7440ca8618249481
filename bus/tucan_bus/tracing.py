"""OpenTelemetry spans across hops. While nothing collects spans, they cost nothing."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple
from uuid import uuid4

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from tucan_bus import metrics
from tucan_contracts.errors import TucanError

_propagator = TraceContextTextMapPropagator()
_tracer: trace.Tracer | None = None
_provider: trace.TracerProvider | None = None
_OFF = nullcontext()


def use(provider: trace.TracerProvider | None) -> None:
    global _provider, _tracer
    _provider, _tracer = provider, provider.get_tracer("tucan") if provider else None


def flush() -> None:
    """For a process that ends without running its exit handlers. It blocks."""
    if force_flush := getattr(_provider, "force_flush", None):
        force_flush()


def export_if_configured() -> None:
    """Send spans and metrics by OTLP if the operator has named a collector."""
    if not (_is_collected("TRACES") or _is_collected("METRICS")):
        return
    from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    name = os.environ.get("OTEL_SERVICE_NAME", "tucan")
    resource = Resource.create({"service.name": name, "service.instance.id": uuid4().hex})
    # Neither provider is made the global one, so libraries that put transcripts in their spans record nothing.
    if _is_collected("TRACES"):
        provider = TracerProvider(resource=resource)
        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        use(provider)
    if _is_collected("METRICS"):
        metrics.use(MeterProvider([PeriodicExportingMetricReader(OTLPMetricExporter())], resource))


def _is_collected(signal: str) -> bool:
    named = os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get(f"OTEL_EXPORTER_OTLP_{signal}_ENDPOINT")
    return bool(named) and os.environ.get(f"OTEL_{signal}_EXPORTER") != "none"


def trace_id() -> str:
    return "" if _tracer is None else trace.format_trace_id(trace.get_current_span().get_span_context().trace_id)


def carrier() -> dict[str, str] | None:
    """The current span, as the next hop's parent."""
    if _tracer is None:
        return None
    headers: dict[str, str] = {}
    _propagator.inject(headers)
    return headers


class Root(NamedTuple):
    carrier: dict[str, str] | None = None
    end: Callable[[], None] = lambda: None


def root(name: str) -> Root:
    """Begins a trace that no one block spans."""
    if _tracer is None:
        return Root()
    begun = _tracer.start_span(name, Context())
    with trace.use_span(begun):
        return Root(carrier(), begun.end)


def span(name: str, parent: Mapping[str, str] | None) -> AbstractContextManager[None]:
    return _OFF if _tracer is None else _recorded(_tracer, name, parent or {})


def mark(name: str, parent: Mapping[str, str] | None) -> None:
    """A span for work that is done already."""
    if _tracer is not None:
        with span(name, parent):
            pass


@contextmanager
def _recorded(tracer: trace.Tracer, name: str, parent: Mapping[str, str]) -> Iterator[None]:
    # An exception's text may quote a chart, so only its code is recorded.
    with tracer.start_as_current_span(
        name, _propagator.extract(parent), trace.SpanKind.SERVER, record_exception=False, set_status_on_exception=False
    ) as current:
        try:
            yield
        except Exception as error:
            current.set_status(trace.StatusCode.ERROR, error.code if isinstance(error, TucanError) else "internal")
            raise
