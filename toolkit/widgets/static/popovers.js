// Buttons that open something small: a menu, or a question with one answer.
import { framed } from "./controls.js";
import { make, patch } from "./dom.js";

const SEARCH_FROM = 12;
const MARGIN = 8;

/** A button with a popover, which `fill(node, choose)` fills each time that it opens. */
function opener(first, page, fill) {
  const popover = make("div", { class: "wt-popover", popover: "auto" });
  const control = make("button", { type: "button", "aria-haspopup": "true" });
  let latest = first;
  const choose = (value) => {
    popover.hidePopover();
    page.act(first.key, value);
  };
  control.addEventListener("click", () => {
    popover.replaceChildren(...fill(latest, choose));
    popover.showPopover();
    place(popover, control.getBoundingClientRect());
    popover.querySelector("input, button")?.focus();
    popover.querySelector("input")?.select();
  });
  const show = (node) => {
    latest = node;
    control.className = `wt-button ${node.class}`;
    patch(control, node.children, page);
  };
  return framed(first, page, control, show, popover);
}

function place(popover, anchor) {
  const below = innerHeight - anchor.bottom;
  const upwards = below < 280 && anchor.top > below;
  Object.assign(popover.style, {
    top: upwards ? "auto" : `${anchor.bottom + 4}px`,
    bottom: upwards ? `${innerHeight - anchor.top + 4}px` : "auto",
    maxHeight: `${Math.min(520, (upwards ? anchor.top : below) - 2 * MARGIN)}px`,
    left: "0",
  });
  popover.style.left = `${Math.max(MARGIN, Math.min(anchor.left, innerWidth - popover.offsetWidth - MARGIN))}px`;
}

export function menu(first, page) {
  return opener(first, page, (node, choose) => {
    const list = make("div", { role: "menu" });
    const options = [...node.options, ...(node.drafts ? page.earlierWork() : [])];
    const fill = (sought) => {
      const found = options.filter((option) => option.slice(1).join(" ").toLowerCase().includes(sought));
      list.replaceChildren(
        ...found.flatMap(([value, text, hint, group], place) => [
          ...(group && group !== found[place - 1]?.[3] ? [make("div", { class: "wt-menu-group" }, group)] : []),
          make(
            "button",
            { type: "button", role: "menuitem", "data-value": value.key ?? value, onclick: () => choose(value) },
            make("span", {}, text),
            hint && make("small", {}, hint),
          ),
        ]),
      );
      if (!found.length) list.append(make("div", { class: "wt-menu-group" }, "Nothing to choose"));
    };
    fill("");
    const search = make("input", {
      class: "wt-entry",
      placeholder: "Search",
      "aria-label": "Search",
      oninput: () => fill(search.value.trim().toLowerCase()),
    });
    const onkeydown = (event) => {
      const items = [...list.querySelectorAll("button")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) items.at((items.indexOf(event.target) + step) % items.length)?.focus();
      else if (event.key === "Enter") (event.target === search ? items[0] : event.target)?.click();
      else return;
      event.preventDefault();
    };
    return [make("div", { onkeydown }, options.length >= SEARCH_FROM && search, list)];
  });
}

export function prompt(first, page) {
  return opener(first, page, (node, choose) => {
    const answer = make("input", { class: "wt-entry", value: node.problem?.typed ?? node.text });
    const confirm = make("button", { type: "button", class: "wt-button primary", onclick: () => choose(answer.value) }, "OK");
    // Not a form, as Enter does not submit one in JupyterLab.
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      confirm.click();
    };
    return [make("div", { class: "wt-prompt", onkeydown }, make("label", {}, node.question, answer), confirm)];
  });
}
