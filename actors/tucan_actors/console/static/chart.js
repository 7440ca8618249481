// The patient's banner and chart. The server words every fact, so they read as in an answer.

import { call } from "./api.js";
import { button, card, fill, h, problem } from "./dom.js";
import { citations, factList, showSource } from "./source.js";

const TITLES = {
  conditions: "Problems",
  medications: "Medications",
  labs: "Latest results",
  vitals: "Vital signs",
  scheduling: "Upcoming appointments",
  orders: "Open orders",
  tasks: "Open tasks",
  documents: "Recent documents",
  encounters: "Recent visits",
  insurance: "Insurance",
  billing: "Recent billing",
};
const FEW = 8;

function sectionCard({ topic, text, facts, incomplete, empty, citations: cited }) {
  const rest = facts.slice(FEW);
  const content = facts.length
    ? [
        factList(facts.slice(0, FEW)),
        rest.length > 0 && h("details", h("summary", `${rest.length} more`), factList(rest)),
      ]
    : [h(incomplete ? "p.notice.warning" : empty ? "p.muted" : "p.said", text), citations(cited)];
  return card(TITLES[topic], content);
}

function strip(label, { text, facts, empty }) {
  const chips = facts.map((fact) =>
    button(
      `.chip.${fact.alarming ? "danger" : "warning"}`,
      [h("strong", fact.name), fact.detail && ` ${fact.detail}`],
      () => showSource(fact.reference),
    ),
  );
  const content = chips.length ? chips : h("span.chip", { class: !empty && "danger" }, text);
  return h("div.strip", { role: "group", "aria-label": label }, h("span.label", label), h("div.chips", content));
}

function bannerOf({ patient, banner, remarks, sections }, close) {
  const [allergies, flags] = ["allergies", "flags"].map((topic) => sections.find((one) => one.topic === topic));
  const name = patient.name || "(no name)";
  const rest = banner.startsWith(`${name}, `) ? banner.slice(name.length + 2) : banner;
  return [
    h("div.who", h("h2", name), h("p.muted", rest.replace(/\.$/, ""))),
    h("div.strips", allergies && strip("Allergies", allergies), flags && !flags.empty && strip("Alerts", flags)),
    close && button(".quiet.close", "Close chart", close),
    remarks.map((remark) => h("p.notice.warning", remark)),
  ];
}

export function chartPane(close) {
  const banner = h("section.banner", { "aria-label": "Patient" });
  const element = h("div.sections");
  let patientId = null;
  let asked = 0;

  async function refresh() {
    const mine = ++asked;
    if (!patientId) return;
    try {
      const chart = await call("chart", { patient_id: patientId });
      if (mine !== asked) return;
      const sections = chart.sections.filter((one) => one.topic in TITLES);
      fill(banner, bannerOf(chart, close));
      fill(element, sections.toSorted((one, other) => one.empty - other.empty).map(sectionCard));
    } catch (error) {
      if (mine !== asked) return;
      const failure = problem({ message: `The chart of patient ${patientId} could not be read. ${error.message}` });
      fill(banner, failure, button("", "Try again", refresh), close && button(".quiet.close", "Close chart", close));
      fill(element);
    }
  }

  function show(id) {
    patientId = id;
    banner.hidden = !id;
    fill(banner, h("p.muted", "Opening the chart…"));
    fill(
      element,
      !id && h("div.empty", h("h2", "No chart is open"), h("p", "Search for a patient, or name one in a question.")),
    );
    refresh();
  }

  return { banner, element, show, refresh, patientId: () => patientId };
}
