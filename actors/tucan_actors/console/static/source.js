// Citations, and the dialog that shows what one points at.

import { call, hasRole } from "./api.js";
import { documentText, downloadButton } from "./documents.js";
import { button, dialog, h, load, problem } from "./dom.js";
import { seriesFigure } from "./plot.js";
import { particulars } from "./search.js";

const FEW = 6;
const UUID = /([0-9a-f]{8})(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

function factLine({ name, value, detail, alarming }) {
  return [h("span.name", name), value && h("span.value", { class: alarming && "alarming" }, value), h("small", detail)];
}

export function factList(facts) {
  return h(
    "ul.facts",
    facts.map((fact) =>
      h(
        "li",
        button(".fact", factLine(fact), () => showSource(fact.reference)),
      ),
    ),
  );
}

export function citations(references) {
  const chips = references.map((reference) =>
    button(".chip.citation", reference.replace(UUID, "$1…"), () => showSource(reference), { title: reference }),
  );
  const rest = chips.slice(FEW);
  const more = button(".chip", `${rest.length} more`, () => (more.replaceWith(...rest), rest[0].focus()));
  return (
    chips.length > 0 &&
    h("div.chips", { role: "group", "aria-label": "Sources" }, chips.slice(0, FEW), rest.length > 0 && more)
  );
}

async function extras({ reference, facts }) {
  const kind = reference.split("/")[0];
  if (kind === "DocumentReference") return [await documentText(reference), downloadButton(reference, "Download")];
  if (["MedicationRequest", "ServiceRequest"].includes(kind) && hasRole("clinician")) {
    return downloadButton(reference, "Print for signing");
  }
  if (kind !== "Observation" || !facts.some((fact) => fact.plottable)) return null;
  return call("series", { reference }).then((series) => seriesFigure(series, [reference]), problem);
}

export function showSource(reference) {
  const content = h("div.stack");
  dialog(reference, content);
  load(content, async () => {
    const source = await call("source", { reference });
    const { patient, facts, resource } = source;
    return [
      patient && h("p.muted", h("strong", patient.name), ` · ${particulars(patient)}`),
      facts.map((fact) => h("div.fact.large", factLine(fact))),
      await extras(source),
      resource &&
        h("details", { open: !facts.length }, h("summary", "FHIR resource"), h("pre", { tabindex: 0 }, resource)),
    ];
  });
}
