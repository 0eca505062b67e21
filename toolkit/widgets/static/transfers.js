// Files and links, in and out of the browser.
import { framed } from "./controls.js";
import { make, patch } from "./dom.js";

const LINK = "#rules=";

export function upload(first, page) {
  const picker = make("input", { type: "file", hidden: "", accept: first.accept, "data-upload": first.key });
  const control = make("button", { type: "button", class: "wt-button", onclick: () => picker.click() });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    // An oversized message would close the connection, so the kernel is told only of its size.
    const content = file.size > first.most ? new ArrayBuffer(0) : await file.arrayBuffer();
    const packed = await through(content, new CompressionStream("deflate")).arrayBuffer();
    page.act(first.key, { name: file.name, size: file.size }, [packed]);
    picker.value = "";
  });
  return framed(first, page, control, (node) => patch(control, node.children, page), picker);
}

export function through(bytes, stream) {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A field of text, beside a button that copies it. */
export function copyable(text, caption) {
  const copy = make("button", { type: "button", class: "wt-button primary" }, caption);
  copy.addEventListener("click", async () => {
    text.select();
    // The clipboard interface is missing on plain http, which a group on one network uses.
    await (navigator.clipboard?.writeText(text.value) ?? document.execCommand("copy"));
    copy.textContent = "Copied";
  });
  return make("div", { class: "wt-link" }, text, copy);
}

/** A share link, with a button that copies it. The query is left out, as it may hold a token. */
export function link() {
  const text = make("input", { class: "wt-entry", readonly: "", "aria-label": "Share link" });
  const element = copyable(text, "Copy link");
  element.show = (node) => (text.value = location.origin + location.pathname + LINK + node.text);
  return element;
}

/** The rules in the page's address, once: from then on the autosave carries them. */
export function takeLink() {
  if (!location.hash.startsWith(LINK)) return null;
  const text = location.hash.slice(LINK.length);
  history.replaceState(history.state, "", location.pathname + location.search);
  return text;
}
