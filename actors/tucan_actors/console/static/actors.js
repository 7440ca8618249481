// The live actors of the installation.

import { call } from "./api.js";
import { button, card, h, load, row, table } from "./dom.js";

function listing({ actors }) {
  const missing = actors.filter((one) => !one.replicas).map((one) => one.name);
  const rows = actors.map(({ name, state, replicas, requests, errors, mean_ms: mean }) =>
    row([
      name,
      h("span.chip", { class: replicas ? "good" : "danger" }, state),
      replicas,
      requests,
      errors,
      mean.toFixed(1),
    ]),
  );
  return [
    missing.length
      ? h("p.notice.danger", `No replica: ${missing.join(", ")}.`)
      : h("p.muted", `All ${actors.length} answer.`),
    table(["Actor", "State", "Replicas", "Requests", "Errors", "Mean ms"], rows),
  ];
}

export function actorsPage() {
  const list = h("div.stack");
  const enter = () => load(list, async () => listing(await call("actors")));
  return { element: h("div.page", card("Live actors", h("div.actions", button("", "Refresh", enter)), list)), enter };
}
