// A call in a LiveKit room: its state, its transcript, and the form that it fills in.

import { call, hasRole, problemOf } from "./api.js";
import { button, fill, h, problem } from "./dom.js";
import { formsOnOffer } from "./form.js";
import { answer, asked, proposalKeeper, transcript } from "./reply.js";

const STATES = {
  idle: "Not in a call",
  joining: "Joining…",
  listening: "Listening",
  thinking: "Thinking…",
  speaking: "Speaking",
  paused: "Paused",
  reconnecting: "Reconnecting…",
  ended: "The call has ended",
};
const ASSISTANT = "tucan";

async function livekit() {
  // A failed import is not tried again and does not say why, so the file is asked for first.
  const response = await fetch("livekit-client.js");
  if (!response.ok) throw await problemOf(response);
  const library = await import("./livekit-client.js");
  library.setLogLevel("error");
  return library;
}

async function microphone({ createLocalAudioTrack }) {
  if (!isSecureContext) throw new Error("A browser gives the microphone only to a page on localhost or HTTPS.");
  try {
    return await createLocalAudioTrack();
  } catch (error) {
    throw new Error(`The microphone cannot be used (${error.name}). Allow it for this page, and join again.`);
  }
}

export function voicePane(shared) {
  let current = null;
  let last = {};
  const log = transcript("Transcript");
  const [state, remark, speakers] = [h("span.state", { role: "status" }), h("span.muted"), h("div", { hidden: true })];
  const kind = h("select", { "aria-label": "Kind of call" }, h("option", { value: "" }, "Talk to TUCAN"));
  const before = h("div.composer", kind, button(".primary", "Join", join));
  const mute = button("", "Mute", toggleMute);
  const pause = button("", "Pause", togglePause);
  const during = h("div.composer", mute, pause, button(".danger", "Hang up", hangUp));
  const element = h(
    "section.talk.voice",
    { "aria-label": "Voice" },
    h("header", state, remark),
    log.element,
    before,
    during,
    speakers,
  );

  function show(name) {
    const focused = element.contains(document.activeElement);
    const changes = during.hidden === Boolean(current);
    state.dataset.state = name;
    fill(state, STATES[name]);
    fill(pause, name === "paused" ? "Resume" : "Pause");
    [before.hidden, during.hidden] = [Boolean(current), !current];
    if (focused && changes) (current ? during : before).lastChild.focus();
  }

  async function toggleMute() {
    const track = current?.track;
    await (track?.isMuted ? track.unmute() : track?.mute());
    fill(mute, track?.isMuted ? "Unmute" : "Mute");
  }

  function togglePause() {
    const action = state.dataset.state === "paused" ? "resume" : "pause";
    if (current?.id) call("voice.control", { call_id: current.id, action }).catch((error) => log.add(problem(error)));
  }

  function release({ track, room }) {
    track?.stop();
    room?.disconnect();
  }

  function hangUp() {
    const ended = current;
    current = null;
    if (ended) release(ended);
    fill(speakers);
    show("ended");
  }

  /** The room carries only the words. The turn's record has its sources, its proposals and its form. */
  async function enrich(mine, turnId, line) {
    const { reply } = await call("replay", { turn_id: turnId }).catch(() => ({}));
    if (!reply || line.done || mine.stale) return;
    line.done = true;
    mine.keeper(reply, line.finish(reply));
    shared.onReply(reply);
  }

  function spoken(mine, { turn_id: turnId, text, state: progress }) {
    if (!turnId) return progress === "started" && log.add(h("p.answer.said", text));
    const line = mine.lines.get(turnId) ?? answer();
    if (!mine.lines.has(turnId)) log.add(line.element);
    mine.lines.set(turnId, line);
    if (line.done) return;
    if (progress === "started") line.spoken(text);
    enrich(mine, turnId, line);
  }

  function take(mine, event) {
    if (event.type === "state_changed") event.state === "ended" ? hangUp() : show(event.state);
    else if (event.type === "transcript") log.add(asked(event.text));
    else if (event.type === "agent_speech") spoken(mine, event);
    else if (event.type === "voice_language_changed") fill(remark, `Language: ${event.language}`);
    else if (event.type === "tool_event") fill(remark, event.state === "started" && event.tool.replaceAll("_", " "));
  }

  async function enter(mine) {
    const library = await livekit();
    mine.track = await microphone(library);
    if (current !== mine) return;
    const opened = await call("voice.open", { scenario: kind.value || null, patient_id: shared.shown() });
    if (current !== mine) return;
    const { Room, RoomEvent } = library;
    const whileOurs =
      (listener) =>
      (...given) =>
        current === mine && listener(...given);
    mine.id = opened.call_id;
    mine.room = new Room()
      .on(
        RoomEvent.TrackSubscribed,
        whileOurs((track) => speakers.append(track.attach())),
      )
      .on(
        RoomEvent.Reconnecting,
        whileOurs(() => show("reconnecting")),
      )
      .on(
        RoomEvent.Reconnected,
        whileOurs(() => show("listening")),
      )
      .on(RoomEvent.Disconnected, whileOurs(hangUp))
      .on(
        RoomEvent.DataReceived,
        whileOurs((data, sender, _, topic) => {
          if (topic === "tucan" && (sender?.identity ?? ASSISTANT) === ASSISTANT)
            take(mine, JSON.parse(new TextDecoder().decode(data)));
        }),
      );
    await mine.room.connect(opened.url, opened.token);
    await mine.room.localParticipant.publishTrack(mine.track);
  }

  async function join() {
    reset();
    const mine = (last = current = { lines: new Map(), keeper: proposalKeeper() });
    shared.sheet.clear();
    show("joining");
    try {
      await enter(mine);
    } catch (error) {
      if (current === mine) {
        hangUp();
        show("idle");
        log.add(problem(error));
      }
    }
    if (current !== mine) release(mine);
  }

  function reset() {
    hangUp();
    last.stale = true;
    show("idle");
    fill(mute, "Mute");
    fill(remark);
    fill(
      log.element,
      h("div.empty", h("h2", "Talk to TUCAN"), h("p", "The call is transcribed. Its audio is not kept.")),
    );
  }

  if (hasRole("clinician", "patient", "guest")) {
    const options = (forms) => forms.map(({ scenario, title }) => h("option", { value: scenario }, `Form: ${title}`));
    formsOnOffer().then(
      (forms) => kind.append(...options(forms)),
      () => {},
    );
  }
  reset();
  return { element, reset };
}
