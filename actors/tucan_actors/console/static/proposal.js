// A proposed change, with what decides it.

import { call, clinicTime } from "./api.js";
import { documentText, downloadButton } from "./documents.js";
import { announce, button, fill, h, load, problem } from "./dom.js";
import { citations } from "./source.js";

function letter(reference) {
  const text = h("div");
  const ontoggle = () => text.hasChildNodes() || load(text, () => documentText(reference));
  return [
    h("details", { ontoggle }, h("summary", "Read the document"), text),
    downloadButton(reference, "Download PDF"),
  ];
}

/** `said` stands right above the card and is about this proposal alone, so the card need not repeat it. */
export function proposalCard({ id, summary, warnings, changes, expires_at: expires }, said = "") {
  const reason = h("input", { maxlength: 1000, required: true, autocomplete: "off" });
  const state = h("span.label", "Not written yet");
  const outcome = h("div.stack", { role: "status", tabindex: -1 });
  const documents = h(
    "div.stack",
    changes.filter((one) => one.reference.startsWith("DocumentReference/")).map((one) => letter(one.reference)),
  );
  const controls = h(
    "fieldset.stack",
    warnings.length > 0 && h("label", "Reason to approve despite the warning", reason),
    h(
      "div.actions",
      button(".primary", "Approve", () => decide("approve")),
      button("", "Reject", () => decide("reject")),
      h("small.muted", `Expires ${clinicTime(expires)}`),
    ),
  );
  const element = h(
    "section.proposal.stack",
    { "aria-label": "Proposal" },
    state,
    h("p.said", !said.includes(summary) ? summary : warnings.length > 0 && summary.split("\n")[0]),
    warnings.map((warning) => h("p.notice.warning", warning)),
    documents,
    h("details", h("summary", "Exact changes"), h("pre", { tabindex: 0 }, JSON.stringify(changes, null, 2))),
    controls,
    outcome,
  );

  function settle(label) {
    fill(state, label);
    element.classList.add("settled");
    controls.remove();
  }

  async function decide(verb) {
    if (verb === "approve" && warnings.length && !reason.reportValidity()) return;
    controls.disabled = true;
    try {
      const reply = await call(verb, { proposal_id: id, reason: reason.value.trim() || null });
      fill(outcome, h("p.said", reply.text), citations(reply.citations.map((one) => one.reference)));
      if (["answered", "pending"].includes(reply.status)) {
        // The reply says what became of it, which may be what someone else decided first.
        settle(reply.status === "pending" ? "Waiting for the EHR" : "Decided");
        if (verb === "reject") documents.remove();
        announce("changed");
      }
      outcome.append(...reply.proposals.filter((one) => one.id !== id).map((one) => proposalCard(one).element));
    } catch (error) {
      fill(outcome, problem(error));
    }
    controls.disabled = false;
    (controls.isConnected && warnings.length ? reason : outcome).focus();
  }

  /** A later turn may have decided it, which only asking again would tell. */
  function age() {
    if (controls.isConnected) fill(state, "Proposed earlier");
  }

  return { element, settle, age };
}
