// Code to copy into a notebook.
import { make } from "./dom.js";

export function code() {
  const text = make("textarea", { class: "wt-entry long code", readonly: "", "aria-label": "Code" });
  const copy = make("button", { type: "button", class: "wt-button primary" }, "Copy");
  copy.addEventListener("click", async () => {
    text.select();
    await (navigator.clipboard?.writeText(text.value) ?? document.execCommand("copy"));
    copy.textContent = "Copied";
  });
  const element = make("div", { class: "wt-link" }, text, copy);
  element.show = (node) => (text.value = node.text);
  return element;
}
