// Code to copy into a notebook.
import { make } from "./dom.js";
import { copyable } from "./transfers.js";

export function code() {
  const text = make("textarea", { class: "wt-entry long code", readonly: "", "aria-label": "Code" });
  const element = copyable(text, "Copy");
  element.show = (node) => (text.value = node.text);
  return element;
}
