// Buttons and fields. Each reports to the kernel by its key, and shows a refusal beside itself.
import { make, patch, setAttribute, setText } from "./dom.js";

/** Wrap a control so that it can show its problem. `show` updates the control itself. */
export function framed(first, page, control, show, ...others) {
  const dismissible = { title: "Click to dismiss", onclick: () => page.act("dismiss") };
  const message = make("span", { class: "wt-problem", role: "alert", hidden: "", ...dismissible });
  const frame = make("span", { class: `wt-control wt-is-${first.is}` }, control, ...others, message);
  control.dataset.key = first.key;
  frame.show = (node) => {
    setText(message, node.problem?.text ?? "");
    setAttribute(message, "hidden", !node.problem && "");
    setAttribute(control, "aria-invalid", node.problem && "true");
    setAttribute(control, "aria-label", node.label);
    show(node);
  };
  return frame;
}

let lastPressed; // the key of a button, and what it was about

export function button(first, page) {
  let latest = first;
  // The second half of a double click must not land on whatever the first half has put there.
  const onclick = (event) => {
    const pressed = JSON.stringify([first.key, latest.about]);
    if (event.detail > 1 && lastPressed && pressed !== lastPressed) return;
    lastPressed = pressed;
    page.act(first.key, latest.about);
  };
  const control = make("button", { type: "button", onclick });
  return framed(first, page, control, (node) => {
    latest = node;
    control.className = `wt-button ${node.class}`;
    control.disabled = node.disabled;
    setAttribute(control, "title", node.label);
    setAttribute(control, "aria-pressed", node.pressed === null ? null : String(node.pressed));
    patch(control, node.children, page);
  });
}

export function entry(first, page) {
  const control = make(first.class === "long" ? "textarea" : "input", {
    class: `wt-entry ${first.class}`,
    autocomplete: "off",
    spellcheck: "false",
  });
  let latest = first;
  let typing = false;
  const commit = () => {
    if (typing) page.act(first.key, control.value);
    typing = false;
  };
  control.addEventListener("input", () => {
    typing = true;
    if (first.class === "search") commit();
  });
  control.addEventListener("change", commit);
  control.addEventListener("blur", commit);
  control.addEventListener("focus", () => first.class === "number" && control.select());
  control.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && first.class !== "long") commit();
    if (event.key !== "Escape") return;
    typing = false;
    control.value = latest.text;
    if (latest.problem) page.act(first.key, latest.text);
  });
  control.isTyping = () => typing;
  const show = (node) => {
    latest = node;
    control.placeholder = node.placeholder;
    const text = node.problem?.typed ?? node.text;
    if (!typing && !page.awaits(node.key) && control.value !== text) control.value = text;
  };
  return framed(first, page, control, show);
}

export function select(first, page) {
  const control = make("select", { class: "wt-select", onchange: () => page.act(first.key, control.value) });
  let listed;
  return framed(first, page, control, (node) => {
    const options = JSON.stringify(node.options);
    if (options !== listed) control.replaceChildren(...node.options.map(([value, text]) => new Option(text, value)));
    if (options !== listed || !page.awaits(node.key)) control.value = node.value;
    listed = options;
  });
}

export function tick(first, page) {
  const control = make("input", { type: "checkbox", onchange: () => page.act(first.key, control.checked) });
  return framed(first, page, control, (node) => {
    if (!page.awaits(node.key)) control.checked = node.value;
  });
}
