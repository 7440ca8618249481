// The lines of a conversation, typed or spoken.

import { call, hasRole } from "./api.js";
import { button, fill, h, problem } from "./dom.js";
import { seriesFigure } from "./plot.js";
import { proposalCard } from "./proposal.js";
import { showReplay } from "./replay.js";
import { citations } from "./source.js";

const MOST_PLOTS = 3;

export function transcript(label) {
  const element = h("div.log", { role: "log", "aria-label": label, tabindex: 0 });
  let following = true;
  let top = 0;
  const follow = () => following && (element.scrollTop = element.scrollHeight);
  element.addEventListener("scroll", () => {
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
    following = atEnd || (following && element.scrollTop >= top);
    top = element.scrollTop;
  });
  new MutationObserver(follow).observe(element, { childList: true, subtree: true });
  new ResizeObserver(follow).observe(element);

  function add(line) {
    following = true;
    element.querySelector(".empty")?.remove();
    element.append(line);
    return line;
  }

  return { element, add };
}

export function asked(text) {
  return h("p.asked.said", text);
}

/** One result of a test is a value; several are a trend. */
async function plots(references) {
  let rest = references.filter((reference) => reference.startsWith("Observation/"));
  const figures = [];
  while (rest.length > 1 && figures.length < MOST_PLOTS) {
    const series = await call("series", { reference: rest[0] });
    const own = series.plots.flatMap((plot) => plot.points.map((point) => point.reference));
    const others = rest.slice(1).filter((reference) => !own.includes(reference));
    figures.push(rest.length - others.length > 1 && seriesFigure(series, references));
    rest = others;
  }
  return figures;
}

/** TUCAN's side of a turn. It takes events while the turn runs, and then the reply. */
export function answer() {
  const [head, text, more] = [h("header"), h("p.said"), h("div.stack")];
  const element = h("article.answer.stack", { "aria-busy": "true" }, head, text, more);
  let agent = "";
  let measured = false;

  function heading(...rest) {
    fill(head, h("span.agent", agent || "TUCAN"), rest);
  }

  function take(event) {
    if (event.type === "text_delta") return text.append(event.text);
    agent = event.agent ?? agent;
    measured ||= event.tool === "measurement";
    heading(h("span.working", event.state === "started" ? event.tool.replaceAll("_", " ") : "working"));
  }

  /** Gives the cards of the reply's proposals. */
  function finish(reply) {
    const references = reply.citations.map((one) => one.reference);
    // A form's entries wait for a clinician at the front desk.
    const proposals = reply.form?.response ? [] : reply.proposals;
    const cards = proposals.map((one) => proposalCard(one, proposals.length > 1 ? "" : reply.text));
    const figures = h("div.stack");
    agent = reply.agent;
    if (reply.patient) element.dataset.patient = reply.patient.id;
    heading(
      reply.patient && h("span", reply.patient.name),
      reply.model_written && h("span.chip.warning", "Written by a model. Check it against the chart."),
      reply.turn_id &&
        !hasRole("patient", "guest") &&
        button(".link", "Inspect", () => showReplay({ turn_id: reply.turn_id })),
    );
    fill(text, reply.text);
    text.className = reply.error ? "said notice danger" : "said";
    fill(
      more,
      reply.unread.length > 0 && h("p.notice.warning", `Could not be read: ${reply.unread.join(", ")}`),
      figures,
      citations(references),
      cards.map((one) => one.element),
    );
    element.removeAttribute("aria-busy");
    if (measured)
      plots(references).then(
        (found) => fill(figures, found),
        () => fill(figures, h("p.muted", "The plot could not be drawn.")),
      );
    return cards;
  }

  function spoken(sentence) {
    heading();
    element.removeAttribute("aria-busy");
    text.append(`${sentence} `);
  }

  function fail(error, ...rest) {
    heading();
    element.removeAttribute("aria-busy");
    fill(text);
    fill(more, problem(error), rest);
  }

  heading(h("span.working", "working"));
  return { element, take, spoken, finish, fail };
}

/** Follows the replies of one conversation, and closes a proposal's card once a yes or no has decided it. */
export function proposalKeeper() {
  let presented = [];
  return (reply, cards) => {
    if (reply.agent === "proposals" && presented.length === 1 && ["answered", "pending"].includes(reply.status)) {
      presented[0].settle("Answered in the conversation");
    }
    presented.forEach((one) => one.age());
    presented = cards;
  };
}
