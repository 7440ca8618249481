// Signs in by a one-time link, by the token that this tab holds, or by a pasted one.

import { call, me, redeem, remember, signedIn } from "./api.js";
import { fill, h, problem } from "./dom.js";

async function admit(signIn) {
  const profile = await call("whoami", {}, signIn);
  remember(signIn);
  Object.assign(me, profile);
}

function claimedOrg(token) {
  try {
    return JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).org ?? "";
  } catch {
    return "";
  }
}

/** A token, or all that `tucan credentials` prints. */
function tokenIn(text) {
  return text.match(/eyJ[\w-]+\.[\w-]+\.[\w-]+/)?.[0] ?? "";
}

function ask(why) {
  const { promise, resolve } = Promise.withResolvers();
  const org = h("input", { required: true, autocapitalize: "none" });
  const oninput = () => (org.value = claimedOrg(tokenIn(token.value)) || org.value);
  const token = h("input", { type: "password", required: true, autocomplete: "off", oninput });
  const outcome = h("div", [why && problem({ message: why })]);

  async function onsubmit(event) {
    event.preventDefault();
    try {
      if (!tokenIn(token.value)) throw new Error("That is not a token. A token begins with eyJ and has two dots.");
      await admit({ org: org.value.trim(), token: tokenIn(token.value) });
      resolve();
    } catch (error) {
      fill(outcome, problem(error));
    }
  }

  const form = h(
    "form.card",
    { onsubmit },
    h("h1.brand", h("img", { src: "icon.svg", alt: "" }), "TUCAN"),
    h("p", "Run ", h("code", "tucan console"), " for a link that signs you in, or paste your token."),
    outcome,
    h("label", "Token", token),
    h("label", "Clinic", org),
    h("button.primary", "Sign in"),
  );
  fill(document.body, h("main.sign-in", form));
  token.focus();
  return promise;
}

export async function signIn() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  let why = sessionStorage.getItem("why");
  sessionStorage.removeItem("why");
  try {
    if (code) {
      history.replaceState(null, "", location.pathname);
      sessionStorage.clear(); // A spent link must not leave the tab as its earlier user.
      return await admit(await redeem(code));
    }
    if (signedIn()) return await admit(signedIn());
  } catch (error) {
    why = error.message;
  }
  return ask(why);
}
