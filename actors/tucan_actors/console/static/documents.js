// Notes and letters. A file is only ever saved or shown as text, since an attachment may be HTML.

import { call } from "./api.js";
import { button, fill, h, problem } from "./dom.js";

const ENDINGS = {
  "application/pdf": "pdf",
  "text/plain": "txt",
  "image/png": "png",
  "image/jpeg": "jpg",
  "image/tiff": "tif",
};

async function fetched(reference, format) {
  const parts = [];
  for (let offset = 0; ;) {
    const { data, size, content_type: type } = await call("document", { reference, format, offset });
    parts.push(Uint8Array.from(atob(data), (character) => character.charCodeAt(0)));
    offset += parts.at(-1).length;
    if (offset >= size || !data) return { type, blob: new Blob(parts, { type: "application/octet-stream" }) };
  }
}

export async function documentText(reference) {
  try {
    const { type, blob } = await fetched(reference, "text");
    const decoder = new TextDecoder(type.match(/charset="?([\w-]+)/i)?.[1] ?? "utf-8");
    return h("div.paper", decoder.decode(await blob.arrayBuffer()));
  } catch (error) {
    return error.code === "not_found" ? h("p.muted", error.message) : problem(error);
  }
}

export function downloadButton(reference, label) {
  const outcome = h("div");

  async function save() {
    try {
      const { type, blob } = await fetched(reference, "original");
      const href = URL.createObjectURL(blob);
      const ending = ENDINGS[type.split(";")[0].trim().toLowerCase()] ?? "bin";
      h("a", { href, download: `${reference.replace("/", "-")}.${ending}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      fill(outcome);
    } catch (error) {
      fill(outcome, problem(error));
    }
  }

  return h("div", button("", label, save), outcome);
}
