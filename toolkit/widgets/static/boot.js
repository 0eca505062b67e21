// Links the other modules, which arrive as text, and hands over to main.js.
// It is small because anywidget gives up on a module that takes two seconds to load.

function link(name, sources, urls) {
  urls[name] ??= URL.createObjectURL(
    new Blob(
      [sources[name].replace(/from "\.\/(.+?)"/g, (_, other) => `from "${link(other, sources, urls)}"`)],
      { type: "text/javascript" },
    ),
  );
  return urls[name];
}

export default {
  async render({ model, el }) {
    const main = await import(link("main.js", model.get("_modules"), {}));
    return main.mount(model, el);
  },
};
