// The frame around the pages, and which page shows.

import { actorsPage } from "./actors.js";
import { urgentBar } from "./alerts.js";
import { hasRole, me, signOut } from "./api.js";
import { auditPage } from "./audit.js";
import { deskPage } from "./desk.js";
import { button, fill, h, hear } from "./dom.js";
import { patientSearch } from "./search.js";
import { signIn } from "./signin.js";
import { workspacePage } from "./workspace.js";

const PAGES = {
  chart: { title: "Patient", make: workspacePage, roles: ["clinician", "staff", "patient", "guest", "admin"] },
  desk: { title: "Front desk", make: deskPage, roles: ["clinician", "staff"] },
  audit: { title: "Audit", make: auditPage, roles: ["clinician", "staff", "admin"] },
  actors: { title: "Actors", make: actorsPage, roles: ["admin"] },
};

function themeSwitch() {
  const root = document.documentElement;
  const dark = () => (root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  const flip = () => localStorage.setItem("theme", (root.dataset.theme = dark() ? "light" : "dark"));
  return button(".quiet.theme", "", flip, { "aria-label": "Switch between light and dark", title: "Light or dark" });
}

function frame() {
  const pages = Object.entries(PAGES)
    .filter(([, page]) => hasRole(...page.roles))
    .map(([name, { title, make }]) => {
      const label = name === "chart" && !hasRole("clinician", "staff") ? "Chat" : title;
      return { name, label, link: h("a", { href: `#${name}` }, label), ...make() };
    });

  function show() {
    const wanted = location.hash.slice(1) || (hasRole("admin") ? "audit" : "chart");
    const shown = pages.find((page) => page.name === wanted) ?? pages[0];
    for (const page of pages) {
      page.element.hidden = page !== shown;
      page.link.ariaCurrent = page === shown ? "page" : null;
    }
    document.title = `${shown.label} · TUCAN`;
    shown.enter?.();
  }

  const { user, role } = me.identity;
  const top = h(
    "header.top",
    h("h1.brand", h("img", { src: "icon.svg", alt: "" }), h("span", "TUCAN", h("small", me.clinic))),
    h(
      "nav",
      { "aria-label": "Pages" },
      pages.map((page) => page.link),
    ),
    hasRole("clinician", "staff") && patientSearch(),
    h(
      "div.user",
      h("span", user, h("small", role)),
      themeSwitch(),
      button(".quiet", "Sign out", () => signOut()),
    ),
  );
  fill(
    document.body,
    top,
    hasRole("clinician", "staff") && urgentBar(),
    h(
      "main",
      pages.map((page) => page.element),
    ),
  );
  addEventListener("hashchange", show);
  hear("open-patient", () => (location.hash = "chart"));
  show();
}

document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
addEventListener("hashchange", () => location.hash.startsWith("#code=") && location.reload());
await signIn();
frame();
