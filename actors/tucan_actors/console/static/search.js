// Patient search, as a combobox. Nothing is chosen for the user: Enter opens only a marked or a sole match.

import { call } from "./api.js";
import { announce, debounced, fill, h } from "./dom.js";

export function particulars(patient) {
  return [patient.sex, patient.birth_date && `born ${patient.birth_date}`, `id ${patient.id}`]
    .filter(Boolean)
    .join(" · ");
}

export function patientSearch() {
  let found = { text: null, patients: [] };
  let marked = -1;
  const list = h("ul", { id: "patients", role: "listbox", "aria-label": "Patients" });
  const remark = h("p", { role: "status" });
  const popup = h("div.popup", { hidden: true, onmousedown: (event) => event.preventDefault() }, list, remark);
  const later = debounced(search, 250);
  const input = h("input", {
    type: "search",
    role: "combobox",
    maxlength: 200,
    autocomplete: "off",
    placeholder: innerWidth > 480 ? "Name, birth date or MRN" : "Search",
    "aria-label": "Find a patient",
    "aria-controls": "patients",
    "aria-expanded": "false",
    "aria-keyshortcuts": "/",
    oninput: () => (expand(false), later()),
    onclick: search,
    onblur: () => expand(false),
    onkeydown,
  });

  function expand(open) {
    popup.hidden = !open;
    input.ariaExpanded = String(open);
    mark(-1);
  }

  function mark(index) {
    marked = index;
    [...list.children].forEach((option, at) => (option.ariaSelected = String(at === index)));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  function choose(patient) {
    input.value = "";
    input.blur();
    announce("open-patient", patient.id);
  }

  async function search() {
    const text = input.value;
    if (document.activeElement !== input) return;
    const answer = await call("patients", { text }).catch((error) => ({ patients: [], error }));
    if (text !== input.value || document.activeElement !== input) return;
    const before = popup.hidden ? null : found.patients[marked]?.id;
    found = { ...answer, text };
    const options = found.patients.map((patient, at) =>
      h(
        "li",
        { id: `patient-${at}`, role: "option", onclick: () => choose(patient) },
        h("strong", patient.name || "(no name)"),
        h("small", particulars(patient)),
      ),
    );
    fill(list, options);
    fill(remark, remarkOn(found));
    expand(true);
    mark(found.patients.findIndex((patient) => patient.id === before));
  }

  function onkeydown(event) {
    const { patients, text, complete } = found;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") return expand(false);
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (popup.hidden || text !== input.value) search();
    else if (step) mark(Math.max(0, Math.min(patients.length - 1, marked + step)));
    else if (marked >= 0 || (patients.length === 1 && complete)) choose(patients[Math.max(0, marked)]);
  }

  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.closest("input, textarea, dialog")) {
      event.preventDefault();
      input.focus();
    }
  });
  return h("div.search", { role: "search" }, input, h("kbd", { "aria-hidden": "true" }, "/"), popup);
}

function remarkOn({ error, complete, more, patients }) {
  if (error) return error.message;
  if (!complete) return "The EHR cannot be searched now, so patients may be missing.";
  return more ? "There are more. Type more to narrow the list." : !patients.length && "No patient fits.";
}
