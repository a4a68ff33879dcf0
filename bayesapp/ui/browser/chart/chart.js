// The chart component. It draws what Python sends, and holds no statistics.

/** @type {Map<Element, Chart>} */
const charts = new Map();
const TIDY_MS = 120; // of rest, after which Plotly puts in the ticks that a moved axis lacks
const followThumbs = () => charts.forEach((chart) => chart.table && chart.paint());
watch("aria-valuetext", followThumbs);

// The unseen chart that brings plotly.js may be removed in mid-redraw, and Plotly then signals to
// a chart that is gone. Nothing is lost by that, and our own charts are never purged.
addEventListener("unhandledrejection", (event) => {
  if (/\.emit is not a function/.test(event.reason?.message)) event.preventDefault();
});

class Chart {
  axes = new Axes();
  /** @type {Table} */
  table = null;
  /** @type {Row} */
  row = null;
  /** @type {Ranges} */
  ranges = null;

  constructor(parent) {
    this.root = Object.assign(document.createElement("div"), { className: "chart" });
    this.root.innerHTML = `<div class="above"></div><div class="player" hidden></div>
      <div class="canvas"><div class="plot" role="img"></div><div class="labels"></div><div class="handles"></div></div>
      <div class="foot"><div class="below"></div><div class="save"><button>SVG</button><button>PNG</button></div></div>
      <div class="after"></div>`;
    parent.append(this.root);
    this.drawing = new Drawing(this.part("plot"));
    this.labels = new Labels(this.part("labels"));
    this.handles = new Handles(this.part("handles"), this);
    this.player = new Player(this.part("player"), () => this.paint({ afresh: true }));
    for (const button of this.part("save").querySelectorAll("button")) {
      button.ariaLabel = `Download the chart as ${button.textContent}`;
      button.onclick = () => {
        this.paint({ afresh: true });
        saveChart(this, button.textContent.toLowerCase());
      };
    }
    this.resizes = new ResizeObserver(([{ target }]) => {
      const { width, height } = this.drawing.layout ?? {};
      this.labels.last.clear();
      if (width !== target.clientWidth || height !== target.clientHeight) this.paint({ afresh: true });
    });
    this.resizes.observe(this.drawing.plot);
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  update({ figure, name, height, above, below, after, live }) {
    this.figure = figure;
    this.name = name;
    this.table = live && new Table(live);
    this.root.style.setProperty("--height", `${height}px`);
    for (const [name, innerHTML] of Object.entries({ above, below, after })) Object.assign(this.part(name), { innerHTML });
    this.drawing.plot.ariaLabel = figure.layout.meta.alt;
    this.player.load(figure.frames);
    this.labels.write(figure.data);
    this.handles.write(figure.handles ?? []);
    this.paint({ afresh: true });
  }

  paint({ afresh = false } = {}) {
    cancelAnimationFrame(this.nextPaint);
    clearTimeout(this.tidying);
    const { table, drawing, figure } = this;
    const row = (this.row = table?.lookUp());
    table?.write(this.root, row);
    if (!figure || !window.Plotly || !drawing.plot.clientWidth) return;
    const [given, layout] = this.player.over(figure);
    this.ranges = table && this.rangesFor(row, layout);
    for (const [axis, range] of Object.entries(this.ranges ?? {})) layout[axis].range = range;
    const traces = (table ? carried(figure, table, row, this.ranges) : given).map((trace) => crowded(trace, row));
    if (afresh || !drawing.layout || !table || !drawing.move(traces, this.ranges)) drawing.draw(traces, layout);
    drawing.fade(traces);
    this.labels.place(traces, drawing, this.handles.place(traces, row));
    if (table && this.axes.isGliding) this.nextPaint = requestAnimationFrame(() => this.paint());
    else if (drawing.shifted.size) this.tidying = setTimeout(() => this.paint({ afresh: true }), TIDY_MS);
  }

  /** @param {Row} row @returns {Ranges} */
  rangesFor(row, { xaxis, xaxis2 }) {
    const { rest } = this.table;
    // As moves from the first row, which holds the axes only to within its rounding.
    const moved = ({ range }, ...ends) => range.map((end, side) => end + (ends[side] in row ? row[ends[side]] - rest[ends[side]] : 0));
    const target = { xaxis: moved(xaxis, "left", "right"), ...(xaxis2 && { xaxis2: moved(xaxis2, "outer_left", "outer_right") }) };
    if (xaxis2 && row.left === row.outer_left && row.right === row.outer_right) target.xaxis = target.xaxis2;
    const needs = row === rest ? [] : keptInView(this.figure.data, row);
    if (Object.keys(this.axes.held ?? target).length !== Object.keys(target).length) this.axes.held = null;
    return this.axes.towards(target, [...needs, ...this.handles.needs(row)]);
  }

  remove() {
    clearTimeout(this.player.timer);
    clearInterval(this.waiting);
    cancelAnimationFrame(this.nextPaint);
    clearTimeout(this.tidying);
    this.resizes.disconnect();
    this.root.remove();
  }

  // plotly.js comes with a hidden chart on a visitor's first run. Ask again if that run was cut short.
  awaitPlotly(askForIt) {
    let ticks = 0;
    clearInterval(this.waiting);
    this.waiting = setInterval(() => {
      if (window.Plotly) {
        clearInterval(this.waiting);
        this.paint({ afresh: true });
      } else if (++ticks % 150 === 0 && isIdle() && !document.querySelector(".st-key-plotly_loader")) askForIt();
    }, 20);
  }
}

components.chart = ({ parentElement, data, setTriggerValue }) => {
  if (!charts.has(parentElement)) charts.set(parentElement, new Chart(parentElement));
  const chart = charts.get(parentElement);
  chart.update(unpack(data));
  if (!window.Plotly) chart.awaitPlotly(() => setTriggerValue("lacks_plotly", true));
  return () => {
    chart.remove();
    charts.delete(parentElement);
  };
};
