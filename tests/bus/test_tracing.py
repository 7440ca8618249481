import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from tests.bus.handlers import ECHO, echoer, outcome
from tucan_bus import tracing
from tucan_contracts.slices import SLICES

pytestmark = pytest.mark.anyio


@pytest.fixture
def spans():
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    tracing.use(provider)
    yield exporter.get_finished_spans
    tracing.use(None)


async def test_a_turn_is_one_trace_under_its_callers_span(sample, spans):
    with tracing.span("backend", None):
        await sample.ask("What is Mrs. Garcia allergic to?")

    (root,) = (span for span in spans() if span.name == "backend")
    names = {span.context.span_id: span.name for span in spans() if span.context.trace_id == root.context.trace_id}
    parents = {span.name: names.get(span.parent.span_id) for span in spans() if span.parent}
    assert parents == {
        "router turn": "backend",
        "step-trivial-bypass step-trivial-bypass": "router turn",
        "records records-find-patients": "router turn",
        "context-builder context-renew": "router turn",
        **{f"{kind.actor} slices": "context-builder context-renew" for kind in SLICES.values()},
        "specialist-clinical specialist-clinical": "router turn",
        "step-reporter step-reporter": "router turn",
    }
    assert "garcia" not in "".join(span.to_json() for span in spans()).lower()


async def test_a_failed_span_holds_the_errors_code_and_not_its_text(bus, host, spans):
    async def broken(text):
        raise ValueError(text)

    await host(echoer(broken))
    await outcome(bus.request(ECHO, "Garcia"))

    assert [(span.name, span.status.description, span.events, dict(span.attributes)) for span in spans()] == [
        ("echoer test-echo", "internal", (), {})
    ]
