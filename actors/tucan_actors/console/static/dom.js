// Builds elements. A string always becomes a text node, and the page's policy forbids every way to parse markup.

const SVG = "http://www.w3.org/2000/svg";

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

function build(element, classes, rest) {
  if (classes.length) element.setAttribute("class", classes.join(" "));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...present([value]).filter(Boolean));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

/** h("p.note", {id: "one"}, "text", [child]). The attributes are optional. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS(SVG, tag), classes, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

export function button(selector, label, onclick, attributes = {}) {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, label);
}

export function problem(error) {
  return h("p.notice.danger", { role: "alert" }, error.message);
}

export function table(headings, rows) {
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h("div.wide", { tabindex: 0 }, h("table", h("thead", head), h("tbody", rows)));
}

export function row(cells, attributes = {}) {
  return h(
    "tr",
    attributes,
    cells.map((cell) => h("td", [cell])),
  );
}

export function card(title, ...children) {
  return h("section.card", { "aria-label": title }, h("h2", title), children);
}

const loads = new WeakMap();

/** Shows what `make` gives, or its error. Of several loads into one element, the last to begin wins. */
export async function load(element, make) {
  const mine = {};
  loads.set(element, mine);
  element.setAttribute("aria-busy", "true");
  let content;
  try {
    content = await make();
  } catch (error) {
    content = problem(error);
  }
  if (loads.get(element) !== mine) return;
  element.removeAttribute("aria-busy");
  fill(element, content);
}

export function dialog(title, ...children) {
  const close = button(".quiet", "Close", () => element.close());
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => element.remove(), closedby: "any" },
    h("header", h("h2", title), close),
    h("div.content", children),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

export function debounced(work, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}

/** News between parts of the page: "open-patient" with an id, and "changed" after a write. */
export function announce(name, detail) {
  dispatchEvent(new CustomEvent(`tucan-${name}`, { detail }));
}

export function hear(name, listener) {
  addEventListener(`tucan-${name}`, (event) => listener(event.detail));
}
