// Users' text only ever becomes text nodes and attribute values, never markup.

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export function setAttribute(element, name, value) {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

/** Writing the same text again would have the browser lay it out again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Make `parent` show `nodes`, keeping each element whose node is still there, and so its focus. */
export function patch(parent, nodes, page) {
  const old = new Map([...parent.childNodes].map((child) => [child.identity, child]));
  const seen = new Map();
  const wanted = nodes.map((node) => {
    const isText = typeof node === "string";
    const kind = isText ? "text" : `${node.is} ${node.tag} ${node.key ?? node.class?.split(" ")[0]}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const identity = `${kind} ${seen.get(kind)}`;
    const child = old.get(identity) ?? (isText ? new Text() : page.components[node.is](node, page));
    old.delete(identity);
    child.identity = identity;
    if (isText) setText(child, node);
    else if (child.shown !== node || page.answered) child.show(node);
    child.shown = node;
    return child;
  });
  for (const child of old.values()) child.remove();
  wanted.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

export function box(first, page) {
  const element = make(first.tag);
  let written = {};
  element.show = (node) => {
    const attributes = { class: node.class, "data-key": node.key, ...node.attributes };
    for (const name in { ...written, ...attributes }) setAttribute(element, name, attributes[name]);
    // What the user has just opened may lie below the fold.
    const opened = attributes["data-open"] && !written["data-open"] && page.root.matches(":focus-within");
    if (opened) requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
    written = attributes;
    patch(element, node.children, page);
  };
  return element;
}

/** A modal dialog. The kernel closes it, by leaving it out. */
export function dialog(first, page) {
  const element = make("dialog", { class: "wt-dialog", "aria-label": first.label });
  element.addEventListener("cancel", (event) => {
    if (event.target !== element) return;
    event.preventDefault();
    page.act(first.key);
  });
  element.show = (node) => {
    patch(element, node.children, page);
    queueMicrotask(() => element.isConnected && !element.open && element.showModal());
  };
  return element;
}
