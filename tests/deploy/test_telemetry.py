"""A real stack that exports by OTLP to a collector of the test's own."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.deploy.command import temporary_home


def test_a_turn_is_one_trace_and_is_counted():
    received = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append((self.path, self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, daemon=True).start()
        with temporary_home(OTEL_EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{collector.server_port}") as cli:
            cli.out("demo")
            turn = cli.json("ask", "--org", "riverside", "--json", "Maria Garcia's allergies")["turn_id"]
            trace_id = cli.json("trace", "--json", turn)["trace_id"]
        collector.shutdown()

    traces = [ExportTraceServiceRequest.FromString(body) for path, body in received if path == "/v1/traces"]
    spans = [span for one in traces for each in one.resource_spans for part in each.scope_spans for span in part.spans]
    actors = {span.name.split()[0] for span in spans if span.trace_id.hex() == trace_id}
    assert {"router", "records", "context-builder", "adapter-allergies", "specialist-clinical"} < actors
    metrics = [ExportMetricsServiceRequest.FromString(body) for path, body in received if path == "/v1/metrics"]
    counts = {
        tuple(sorted(attribute.value.string_value for attribute in point.attributes)): point.count
        for one in metrics
        for point in one.resource_metrics[0].scope_metrics[0].metrics[0].histogram.data_points
    }
    assert counts["ok", "router", "turn"] == 2
    assert not [path for path, body in received if b"garcia" in body.lower() or b"sulf" in body.lower()]
