// The conversation beside the chart. It keeps the two on one patient.

import { hasRole, me } from "./api.js";
import { chartPane } from "./chart.js";
import { chatPane } from "./chat.js";
import { button, h, hear } from "./dom.js";
import { formSheet } from "./form.js";
import { voicePane } from "./voice.js";

export function workspacePage() {
  const own = me.identity.patient_id ?? null;
  let proposed = false;
  const sheet = formSheet();
  const chart = chartPane(own ? null : () => open(null));
  // A chart that the user opened is sent with every turn. One that a reply opened follows the conversation.
  const shared = { chosen: own, shown: () => chart.patientId(), onReply, sheet };
  const chat = chatPane(shared);
  const voice = voicePane(shared);
  const readsCharts = hasRole("clinician", "staff", "patient");
  const views = { chat: "Chat", ...(!hasRole("admin") && { voice: "Voice", chart: readsCharts ? "Chart" : "Form" }) };
  const tabs = Object.entries(views).map(([name, title]) => button(`.tab.to-${name}`, title, () => select(name)));
  const element = h(
    "div.workspace",
    { class: !readsCharts && "chartless" },
    chart.banner,
    h("div.tabs", { role: "group", "aria-label": "View" }, tabs),
    chat.element,
    voice.element,
    h("aside.records", { "aria-label": "Chart", tabindex: 0 }, sheet.element, readsCharts && chart.element),
  );

  function select(name) {
    element.dataset.view = name;
    Object.keys(views).forEach((view, at) => (tabs[at].ariaPressed = String(view === name)));
  }

  function onReply(reply) {
    if (reply.patient && reply.patient.id !== chart.patientId()) {
      if (shared.chosen) shared.chosen = reply.patient.id;
      // Nothing of the patient before may stand beside this chart.
      sheet.clear();
      for (const card of element.querySelectorAll("[data-patient] .proposal")) {
        card.hidden = card.closest("[data-patient]").dataset.patient !== reply.patient.id;
      }
      chart.show(reply.patient.id);
    } else if (proposed || reply.agent === "proposals" || reply.form?.response) chart.refresh();
    proposed = reply.proposals.length > 0;
    sheet.follow(reply);
  }

  function open(patientId) {
    if (!patientId || patientId !== chart.patientId()) {
      shared.chosen = patientId;
      voice.reset();
      chart.show(patientId);
      chat.reset();
    }
    shared.chosen = patientId;
    select("chat");
    chat.focus();
  }

  hear("open-patient", open);
  hear("changed", () => chart.refresh());
  select("chat");
  chart.show(own);
  chat.reset();
  return { element, enter: chat.focus };
}
