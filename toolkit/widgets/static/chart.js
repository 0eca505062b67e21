// Charts. plotly.js comes once for the whole page, from our server or the kernel; hidden charts are not drawn.
import { make } from "./dom.js";
import { through } from "./transfers.js";

const CONFIG = {
  displaylogo: false,
  modeBarButtons: [["toImage", "resetScale2d"]],
  toImageButtonOptions: { scale: 2 },
};
const ASK_AGAIN_MS = 10_000;
let isDrawing = false;
const library = (globalThis.wargameToolkitPlotly ??= { askedAt: -Infinity });
library.ready ??= new Promise((resolve) => (library.resolve = resolve));

export async function receivePlotly(packed) {
  if (library.received) return;
  library.received = true;
  const source = await through(packed, new DecompressionStream("deflate")).blob();
  await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  library.resolve(globalThis.Plotly);
}

export function wantsPlotly() {
  if (library.received || performance.now() - library.askedAt < ASK_AGAIN_MS) return false;
  library.askedAt = performance.now();
  return true;
}

/** Where the labels pushed the margins. Starting from there saves plotly from drawing twice. */
function marginsOf(plot) {
  const { _size: size, _reservedMargin: reserved } = plot._fullLayout ?? {};
  if (!size || !reserved) return {};
  const legend = Math.max(0, ...Object.values(reserved).map((sides) => sides.b ?? 0));
  return { l: size.l, r: size.r, b: size.b - legend };
}

export function chart(first, page) {
  const plot = make("div");
  const failure = make("p", { class: "wt-problem", hidden: "" }, "This chart could not be drawn.");
  const element = make("div", { class: "wt-chart", role: "img" }, plot, failure);
  let spec, drawn, outline, Plotly, queued;

  function clicked({ points: [point] }) {
    if (first.key && point?.customdata) page.act(first.key, point.customdata);
  }

  async function draw() {
    queued = false;
    const width = element.clientWidth;
    const ink = getComputedStyle(element).color;
    const wanted = `${width} ${ink} ${spec}`;
    element.ariaBusy = "false";
    if (!width || wanted === drawn) return;
    drawn = wanted;
    const { data, layout } = JSON.parse(spec);
    const font = { ...layout.font, color: ink };
    const last = outline;
    const kinds = data.filter((trace) => trace.showlegend !== false).map((trace) => [trace.type, trace.name]);
    outline = JSON.stringify([width, kinds, layout.height, layout.title, layout.xaxis?.title, layout.yaxis?.title]);
    // plotly would keep the room of the old legend, which a lower chart may not have.
    if (outline !== last) Plotly.purge(plot);
    const margin = { ...layout.margin, ...(outline === last && marginsOf(plot)) };
    failure.hidden = true;
    try {
      await Plotly.react(plot, data, { ...layout, font, width, margin }, CONFIG);
    } catch (error) {
      Plotly.purge(plot); // or the old numbers would stay on show
      failure.hidden = false;
      throw error;
    }
    plot.removeListener?.("plotly_click", clicked);
    plot.on?.("plotly_click", clicked);
    element.dispatchEvent(new Event("wt-painted", { bubbles: true }));
  }

  // The first chart is drawn in the same frame as its figures. Each further one gets a task of its
  // own, so that the first is on the screen before it.
  async function redraw() {
    if (queued) return;
    queued = true;
    element.ariaBusy = "true";
    if (wantsPlotly()) page.send({ plotly: true });
    Plotly = await library.ready;
    if (isDrawing) return setTimeout(draw);
    isDrawing = true;
    setTimeout(() => (isDrawing = false));
    draw();
  }

  const resizes = new ResizeObserver(() => setTimeout(redraw));
  resizes.observe(element);
  page.charts.add(element);
  element.redraw = redraw;
  element.dispose = () => {
    resizes.disconnect();
    Plotly?.purge(plot);
    page.charts.delete(element);
  };
  element.show = (node) => {
    element.setAttribute("aria-label", node.label);
    const latest = JSON.stringify(node.spec);
    if (latest === spec) return;
    spec = latest;
    element.style.height = `${node.spec.layout.height ?? 340}px`;
    redraw();
  };
  return element;
}
