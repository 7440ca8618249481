// The front desk: a day's appointments, the open tasks, and form answers that await a clinician.

import { acknowledgeButton, patientLink } from "./alerts.js";
import { call, clinicTime, clock, hasRole } from "./api.js";
import { button, card, h, hear, load, row, table } from "./dom.js";
import { proposalCard } from "./proposal.js";

const TONES = { arrived: "good", "checked-in": "good", noshow: "warning", cancelled: "warning" };

function dayTable({ appointments, absences, complete }) {
  const rows = appointments.map((one) =>
    row([
      h("span.time", `${clock(one.start)}–${clock(one.end)}`),
      [patientLink(one.patient_id, one.patient || (one.elsewhere ? "A patient in the EHR" : "")), h("small", one.phone)],
      [one.practitioner?.name, h("small", one.kind)],
      h("span.chip", { class: TONES[one.status] }, one.status.replace("noshow", "no-show")),
    ]),
  );
  const away = (one) => `${one.practitioner.name} is away from ${clinicTime(one.start)} to ${clinicTime(one.end)}.`;
  return [
    !complete && h("p.notice.warning", "The EHR's calendar cannot be read now, so appointments may be missing."),
    absences.map((one) => h("p.notice.warning", away(one))),
    rows.length ? table(["Time", "Patient", "With", "Status"], rows) : h("p.muted", "No appointments on this day."),
  ];
}

function taskList({ tasks, complete }) {
  const items = tasks.map(({ row: task, patient_id: patientId }) => {
    const details = [task.reason, task.owner, task.due && `due ${task.due.slice(0, 10)}`].filter(Boolean).join(" · ");
    const priority = task.unacknowledged ? "emergency" : task.priority;
    return h(
      "li",
      h(
        "div",
        priority && h("span.chip.danger", priority),
        ` ${task.name}`,
        h("small", patientLink(patientId, task.about), task.about && details && " · ", details),
      ),
      task.unacknowledged && acknowledgeButton(task.ref),
    );
  });
  return [
    !complete && h("p.notice.warning", "Some tasks could not be read, or there are more than 1,000."),
    items.length ? h("ul.tasks", items) : complete && h("p.muted", "No open tasks."),
  ];
}

function formEntries({ proposals, more }) {
  if (!proposals.length) return h("p.muted", "None await review.");
  return [proposals.map((one) => proposalCard(one).element), more && h("p.muted", "More show once these are decided.")];
}

export function deskPage() {
  const [appointments, tasks, entries] = [h("div.stack"), h("div.stack"), h("div.stack")];
  const date = h("input", {
    type: "date",
    "aria-label": "Day",
    min: "1900-01-01",
    max: "2200-12-31",
    onchange: () => date.validity.valid && showDay(),
  });
  const weekday = h("span.muted");
  const days = h(
    "div.actions",
    button("", "‹", () => showDay(-1), { "aria-label": "Previous day" }),
    date,
    button("", "›", () => showDay(1), { "aria-label": "Next day" }),
    button("", "Today", () => ((date.value = ""), showDay())),
    weekday,
  );
  const element = h(
    "div.page.desk",
    card("Appointments", days, appointments),
    h("div.stack", card("Open tasks", tasks), hasRole("clinician") && card("Form answers to review", entries)),
  );

  function showDay(step = 0) {
    if (step && date.value) date.stepUp(step);
    load(appointments, async () => {
      const found = await call("day", { day: date.value || null });
      date.value ||= found.day;
      weekday.textContent = date.valueAsDate.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
      return dayTable(found);
    });
  }

  function refresh() {
    if (element.hidden) return;
    showDay();
    load(tasks, async () => taskList(await call("tasks")));
  }

  function enter() {
    refresh();
    if (hasRole("clinician")) load(entries, async () => formEntries(await call("form-proposals")));
  }

  hear("alerts", refresh);
  setInterval(() => document.hidden || element.contains(document.activeElement.closest("li, td")) || refresh(), 60_000);
  return { element, enter };
}
