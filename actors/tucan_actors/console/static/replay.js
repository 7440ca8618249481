// One turn as it was: its reply, its timeline across actors, its tool calls and its slices.

import { call, clinicTime } from "./api.js";
import { dialog, h, load } from "./dom.js";

const TONES = { answered: "good", ok: "good", refused: "danger", failed: "danger", needs_model: "warning" };

export function statusChip(status) {
  return h("span.chip", { class: TONES[status] }, (status ?? "unfinished").replace("_", " "));
}

function hops(hop, whole, depth = 0) {
  const [name, bar] = [h("span", hop.name), h("span.bar")];
  const start = Math.min(99, Math.max(0, (1e5 * (hop.started - whole.started)) / whole.ms));
  name.style.paddingLeft = `${depth * 0.9}rem`;
  bar.style.marginLeft = `${start}%`;
  bar.style.width = `${Math.min(100 - start, (100 * hop.ms) / whole.ms)}%`;
  const line = h("li", name, h("span", bar), h("span.time", `${hop.ms.toFixed(1)} ms`));
  return [line, (hop.within ?? []).map((inner) => hops(inner, whole, depth + 1))];
}

function folded(summary, text) {
  return h("details", h("summary", summary), h("pre", { tabindex: 0 }, text));
}

function slice([name, { state, body = {}, error, cached }]) {
  const count = body.rows?.length ?? 0;
  const notes = [
    `${count} ${count === 1 ? "row" : "rows"}`,
    body.omitted && `${body.omitted} cut`,
    body.unreadable && "some unreadable",
    cached && "cached",
  ];
  const summary = [
    h("span.name", name),
    state === "ok" ? h("small", notes.filter(Boolean).join(", ")) : statusChip(state),
  ];
  return h(
    "li",
    folded(summary, state === "ok" ? JSON.stringify(body, null, 2) : error || "The role may not read it."),
  );
}

function replayed({ entry, understood_as: understood, context, calls, reply, timeline }) {
  const slices = Object.entries(context?.slices ?? {});
  const facts = {
    Asked: entry.text,
    "Understood as": understood !== entry.text && understood,
    Reply: reply?.text,
    Sources: reply?.citations.map((one) => one.reference).join(", "),
    By: `${entry.user} (${entry.role}), ${clinicTime(entry.started)}`,
    Patient: entry.patient_id,
    Agent: [entry.agent, " ", statusChip(entry.status)],
    Trace: timeline?.trace_id,
  };
  const called = ({ tool, arguments: given }) =>
    `${tool}(${Object.entries(given)
      .map((pair) => pair.join(": "))
      .join(", ")})`;
  return [
    h(
      "dl.pairs.narrow",
      Object.entries(facts).map(([name, value]) => value && [h("dt", name), h("dd.said", value)]),
    ),
    timeline && [
      h("h3.label", "Timeline"),
      h("ol.timeline", { "aria-label": "Timeline" }, hops(timeline.hop, timeline.hop)),
    ],
    calls.length > 0 && [h("h3.label", "Tool calls"), calls.map((one) => folded(called(one), one.result))],
    slices.length > 0 && [
      h("h3.label", `Context: ${slices.length} slices`),
      h("ul.slices", { "aria-label": "Slices" }, slices.map(slice)),
    ],
  ];
}

export function showReplay(which) {
  const content = h("div.stack");
  dialog("Turn", content).classList.add("broad");
  load(content, async () => replayed(await call("replay", which)));
}
