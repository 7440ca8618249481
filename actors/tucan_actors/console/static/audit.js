// The audit trail: every turn of the org for an admin, and one's own for anyone else.

import { call, clinicTime, hasRole } from "./api.js";
import { button, card, h, load, problem, row, table } from "./dom.js";
import { showReplay, statusChip } from "./replay.js";

const PAGE = 50;

function entryRow({ turn_id: turnId, started, user, role, patient_id: patient, agent, status, text }) {
  const open = button(".link.request", text.slice(0, 200) || "(empty)", () =>
    showReplay({ turn_id: turnId, user, role }),
  );
  const cells = [
    h("span.time", clinicTime(started)),
    open,
    [user, h("small", role)],
    patient,
    agent,
    statusChip(status),
  ];
  return row(cells, { class: agent === "views" && "look" });
}

export function auditPage() {
  const [patient, user, list] = [h("input"), h("input"), h("div.stack")];
  const filters = h(
    "form.actions.filters",
    { onsubmit: (event) => (event.preventDefault(), enter()) },
    h("label", "Patient id", patient),
    hasRole("admin") && h("label", "User", user),
    h("button", "Show"),
  );

  function enter() {
    const query = { patient_id: patient.value.trim() || null, user: user.value.trim() || null, limit: PAGE };
    const shown = table(["Time", "Request", "User", "Patient", "Agent", "Status"], []);
    const older = button("", "Older turns", () => more().catch((error) => older.before(problem(error))));

    async function more() {
      older.disabled = true;
      const { turns } = await call("audit", query).finally(() => (older.disabled = false));
      query.before = turns.at(-1)?.number;
      shown.querySelector("tbody").append(...turns.map(entryRow));
      older.hidden = turns.length < PAGE;
      return turns.length;
    }

    load(list, async () => ((await more()) ? [shown, h("div", older)] : h("p.muted", "No turns.")));
  }

  const scope = hasRole("admin") ? "Every turn of this clinic" : "Your own turns";
  return { element: h("div.page", card("Audit trail", h("p.muted", `${scope}, newest first.`), filters, list)), enter };
}
