// Calls the public subjects. The token stays in this tab's session storage, and there is no cookie.

const KEY = "tucan";

/** The reply of `whoami`, once signed in. */
export const me = {};

export class Problem extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export function signedIn() {
  return JSON.parse(sessionStorage.getItem(KEY));
}

export function remember(signIn) {
  sessionStorage.setItem(KEY, JSON.stringify(signIn));
}

/** Reloading leaves nothing of a chart in the page. */
export function signOut(why = "") {
  sessionStorage.clear();
  sessionStorage.setItem("why", why);
  location.replace(location.pathname);
}

async function post(path, body, token, signal) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  let response;
  try {
    response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal });
  } catch {
    throw new Problem({ code: "unavailable", message: "The console cannot be reached. Is TUCAN running?" });
  }
  if (!response.ok) throw await problemOf(response);
  return response;
}

export async function problemOf(response) {
  if (response.headers.get("Content-Type")?.includes("json")) return new Problem((await response.json()).error);
  const cause = response.status === 403 ? await response.text() : `The console answered with HTTP ${response.status}.`;
  return new Problem({ code: "unavailable", message: cause });
}

function request(name, body, { org, token }, signal) {
  return post(`api/${encodeURIComponent(org)}/${name}`, body, token, signal);
}

function checked(reply) {
  if (reply.error?.code === "unauthenticated" && me.identity) signOut(reply.error.message);
  return reply;
}

export async function redeem(code) {
  return (await post("sign-in", { code })).json();
}

export async function call(name, body = {}, signIn = signedIn()) {
  const reply = checked(await (await request(name, body, signIn)).json());
  if (reply.error) throw new Problem(reply.error);
  return reply;
}

/** A turn's events, which have a `type`, then its reply, and perhaps quick actions. */
export async function* turn(body, signal) {
  const response = await request("turn", body, signedIn(), signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    for (const line of lines) yield checked(JSON.parse(line));
  }
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function hasRole(...roles) {
  return roles.includes(me.identity.role);
}

/** YYYY-MM-DD HH:MM in the clinic's zone, whatever the browser's is. */
export function clinicTime(instant) {
  return new Date(instant).toLocaleString("sv-SE", { timeZone: me.timezone }).slice(0, 16);
}

export function clock(instant) {
  return clinicTime(instant).slice(11);
}
