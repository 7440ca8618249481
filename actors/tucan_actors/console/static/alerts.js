// Callers' emergencies, above every page until someone acknowledges them.

import { call } from "./api.js";
import { announce, button, fill, h, hear, problem } from "./dom.js";

const EVERY = 5000;

export function patientLink(id, name) {
  return id ? button(".link", name || `Patient ${id}`, () => announce("open-patient", id)) : name;
}

export function acknowledgeButton(task) {
  const element = button(".danger", "Acknowledge", () =>
    call("acknowledge", { task }).then(
      () => announce("changed"),
      (error) => element.after(problem(error)),
    ),
  );
  return element;
}

export function urgentBar() {
  const element = h("section.urgent", { role: "alert", "aria-label": "Urgent" });
  let known = "[]";

  function line({ task, raised, description, patient_id: patientId, patient, reason }) {
    const what = h(
      "span",
      patientLink(patientId, patient),
      `${patientId ? ": " : ""}${description}. `,
      reason,
      h("small", ` ${raised.slice(0, 16).replace("T", " ")}`),
    );
    return h("div", h("strong", "Urgent"), what, acknowledgeButton(task));
  }

  async function check() {
    try {
      const { alerts } = await call("alerts");
      if (known === (known = JSON.stringify(alerts))) return;
      fill(element, alerts.map(line));
      announce("alerts");
    } catch (error) {
      // Silence must not pass for no emergency.
      if (known !== null) element.append(h("div", `Urgent calls cannot be checked now. ${error.message}`));
      known = null;
    }
  }

  hear("changed", check);
  (async function watch() {
    await check();
    setTimeout(watch, EVERY);
  })();
  return element;
}
