// A form as it fills in.

import { call } from "./api.js";
import { fill, h, load } from "./dom.js";

const SCORE = "urn:tucan:form-score";
const STATES = { confirming: "Reading back", review: "Review", completed: "Submitted", cancelled: "Cancelled" };

export async function formsOnOffer() {
  const [{ scenarios }, { forms }] = await Promise.all([call("scenarios"), call("forms")]);
  const bare = forms.filter((form) => !scenarios.some((one) => [one.form, one.name].includes(form.name)));
  return [...scenarios, ...bare].map(({ name, title }) => ({ scenario: name, title: title || name }));
}

function worded(answer) {
  const value = Object.entries(answer).find(([key]) => key.startsWith("value"))?.[1] ?? "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "object") return String(value);
  if ("value" in value) return `${value.comparator ?? ""}${value.value} ${value.unit ?? value.code ?? ""}`.trim();
  return value.display ?? value.code ?? value.reference ?? "";
}

function answered(items = []) {
  return items.flatMap(({ linkId, text, answer = [], item }) => [
    ...(answer.length ? [[text || linkId, answer.map(worded).join(", ")]] : []),
    ...answer.flatMap((one) => answered(one.item)),
    ...answered(item),
  ]);
}

function scores({ extension = [] }) {
  const scored = extension.filter((one) => one.url === SCORE);
  return scored.map((one) => ["Score", one.extension.find((part) => part.url === "text").valueString]);
}

export function formSheet() {
  const [head, answers, next] = [h("div.stack"), h("div"), h("p.notice")];
  const element = h("section.card.sheet.stack", { "aria-label": "Form", hidden: true }, head, answers, next);

  function clear() {
    element.hidden = true;
    fill(answers);
    load(answers, () => null);
  }

  function follow({ form, session_id: session }) {
    if (!form) return;
    element.hidden = false;
    const state = STATES[form.status] ?? `${form.answered} of ${form.total}`;
    const progress = h("progress", { max: form.total, value: form.answered, "aria-label": "Questions answered" });
    fill(head, h("header", h("h2", form.title), h("span.chip", state)), progress);
    fill(next, form.current && `Now: ${form.current.text}`);
    // The whole response, because a reply's changes cannot tell the rounds of a repeated group apart.
    load(answers, async () => {
      const { response } = await call("form-response", { session_id: session });
      const pairs = [...answered(response.item), ...(form.status === "completed" ? scores(response) : [])];
      return h(
        "dl.pairs",
        pairs.map(([question, given]) => [h("dt", question), h("dd", given)]),
      );
    });
  }

  return { element, clear, follow };
}
