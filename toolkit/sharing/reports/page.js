// Charts are drawn as they come near the screen, so that a long report opens at once.
const waiting = new Set(document.querySelectorAll(".chart"));
const options = { responsive: true, displaylogo: false, modeBarButtons: [["toImage"]] };

function draw(chart) {
  if (!waiting.delete(chart)) return;
  const { data, layout } = JSON.parse(chart.dataset.spec);
  layout.font = { ...layout.font, color: getComputedStyle(chart).color };
  Plotly.newPlot(chart, data, layout, options);
}

const nearby = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => draw(entry.target)),
  { rootMargin: "1200px" },
);
waiting.forEach((chart) => nearby.observe(chart));
addEventListener("beforeprint", () => waiting.forEach(draw));
