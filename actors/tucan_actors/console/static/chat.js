// The typed conversation: one session, of one vertical.

import { call, hasRole, me, newId, turn } from "./api.js";
import { button, dialog, fill, h, load } from "./dom.js";
import { formsOnOffer } from "./form.js";
import { answer, asked, proposalKeeper, transcript } from "./reply.js";

const GENERAL = { vertical: "tucan", title: "General chat" };
const MOST_CHOICES = 12;
const OPENERS = {
  clinician: ["Summarize the chart", "Show the blood pressure trend", "Book a follow-up in two weeks"],
  staff: ["When is the next appointment?", "Book a follow-up in two weeks", "What is the balance?"],
  patient: ["When is my next appointment?", "What medications am I taking?", "Can I book an appointment?"],
  guest: ["Can I book an appointment?"],
};
const HINTS = {
  visit: "Dictate, or paste the dialogue. Begin a request with “TUCAN,”.",
  meeting: "Paste what was said, as “Name: words”. Begin a request with “TUCAN,”.",
  diagnosis: "Describe the complaint to begin a work-up.",
};

function choicesOf({ expects, proposals }) {
  if (!expects || proposals.length) return [];
  return expects.kind === "yes-no" ? ["Yes", "No"] : (expects.choices ?? []).slice(0, MOST_CHOICES);
}

export function chatPane(shared) {
  let session, running, listening;
  const log = transcript("Conversation");
  const title = h("h2");
  const offers = h("div.chips.offers", { role: "group", "aria-label": "Suggestions" });
  const input = h("textarea", {
    rows: 1,
    maxlength: 8000,
    "aria-label": "Message",
    placeholder: "Ask, or say what to do",
    onkeydown,
  });
  const submit = h("button.primary", "Send");
  const stop = button("", "Stop", cancel, { hidden: true });
  const element = h(
    "section.talk.chat",
    { "aria-label": "Chat" },
    h("header", title, button(".quiet", "New conversation", choose)),
    log.element,
    offers,
    h("form.composer", { onsubmit }, input, submit, stop),
  );

  function focus() {
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }

  function onkeydown(event) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) onsubmit(event);
  }

  function onsubmit(event) {
    event.preventDefault();
    if (running || !input.value.trim()) return;
    say(input.value.trim());
    input.value = "";
  }

  function offer(texts) {
    fill(
      offers,
      texts.map((text) => button(".chip", text, () => (say(text), focus()))),
    );
  }

  function busy(turnId) {
    running = turnId;
    [submit.hidden, stop.hidden] = [Boolean(turnId), !turnId];
  }

  function cancel() {
    if (running) call("cancel", { turn_id: running }).catch(() => {});
  }

  function say(text, shown = true) {
    const { id, vertical, scenario } = session;
    // The session must be told of a chart that came on show without it, as in a call.
    const patient = shared.chosen ?? (shared.shown() === session.about ? null : shared.shown());
    if (shown) log.add(asked(text));
    send({
      text,
      turn_id: newId(),
      session_id: id,
      vertical,
      patient_id: patient,
      ...(scenario && { metadata: { scenario } }),
    });
  }

  async function send(request) {
    const line = answer();
    let replied = false;
    listening?.abort();
    const { signal } = (listening = new AbortController());
    log.add(line.element);
    offer([]);
    busy(request.turn_id);
    try {
      for await (const item of turn(request, signal)) {
        if (signal.aborted) return;
        if (item.type === "quick_actions") offer(item.actions);
        else if (item.type) line.take(item);
        else {
          replied = true;
          busy(null);
          session.keeper(item, line.finish(item));
          session.about = item.patient?.id ?? session.about;
          offer(choicesOf(item));
          shared.onReply(item);
        }
      }
      if (!replied) throw new Error("The connection broke before the reply came.");
    } catch (error) {
      if (replied || signal.aborted) return;
      busy(null);
      // Under the same id, a turn that did run gives its reply and is not run twice.
      line.fail(
        error,
        button("", "Try again", () => running || (line.element.remove(), send(request))),
      );
    }
  }

  function reset(mode = GENERAL) {
    cancel();
    listening?.abort();
    busy(null);
    session = { ...mode, id: newId(), about: null, keeper: proposalKeeper() };
    shared.sheet.clear();
    input.value = "";
    const hint =
      HINTS[mode.vertical] ?? "Facts come from the chart, with their sources. Nothing is written until you approve it.";
    fill(title, mode.title);
    fill(log.element, h("div.empty", h("h2", "How can I help?"), h("p", hint)));
    offer((mode.vertical === "tucan" && (shared.shown() || hasRole("guest")) && OPENERS[me.identity.role]) || []);
    if (mode.scenario) say("Begin the form", false);
  }

  function choose() {
    const content = h("div.stack");
    const menu = dialog("New conversation", content);
    const options = (modes) =>
      h(
        "div.options",
        modes.map((mode) => button("", mode.title, () => (menu.close(), reset(mode), focus()))),
      );
    const verticals = Object.entries(me.verticals)
      .map(([vertical, name]) => ({ vertical, title: name }))
      .filter(({ vertical }) => vertical === "tucan" || (vertical !== "intake" && hasRole("clinician")));
    const forms = h("div.stack");
    fill(content, options(verticals), forms);
    content.querySelector("button").focus();
    if (!hasRole("clinician", "patient", "guest")) return;
    load(forms, async () => [
      h("h3.label", "Fill in a form"),
      options((await formsOnOffer()).map((form) => ({ ...form, vertical: "intake" }))),
    ]);
  }

  return { element, reset, focus };
}
