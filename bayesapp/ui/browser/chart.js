// Draws what Python sends. It looks numbers up, moves shapes and stretches them, and holds no statistics.

const EASE_MS = 300;
const PLAY_MS = 650;
const charts = new Map();
let live = null; // Python's results for every step of each slider
let row = null; // those for where the thumbs are now

function unpack(bytes) {
  const start = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const numbers = new Uint8Array(bytes.subarray(start)).buffer;
  const header = new TextDecoder().decode(bytes.subarray(4, start));
  const array = ([at, size, bits]) => new (bits === 32 ? Float32Array : Float64Array)(numbers, 8 * at, size);
  return JSON.parse(header, (_, item) => (item?.$ ? array(item.$) : item));
}

function lookUp() {
  const held = [];
  for (const [key, slider] of Object.entries(live.sliders)) {
    const text = document.querySelector(`.st-key-slider_${key} input[type=range]`)?.ariaValueText;
    const thumb = Number(text?.replaceAll(",", ""));
    const isAt = (value) => Math.abs(value - thumb) < (slider.steps[1] - slider.steps[0]) / 1000;
    if (text && !isAt(slider.value)) held.push([slider, slider.steps.findIndex(isAt)]);
  }
  if (!held.length) return live.rest;
  const [{ columns, shapes }, step] = held[0];
  // The table holds one slider's moves at a time. For anything else, Python's answer is on its way.
  if (held.length > 1 || step < 0) return row ?? live.rest;
  const each = (table, pick) => Object.fromEntries(Object.entries(table).map(([name, all]) => [name, pick(all)]));
  return { ...live.rest, ...each(columns, (all) => all[step]), shapes: each(shapes, (keys) => blend(keys, step)) };
}

// The heights between those of the two nearest steps that Python sent.
function blend(keys, step) {
  const [from, to] = [keys.findLast(([at]) => at <= step) ?? keys[0], keys.find(([at]) => at >= step) ?? keys.at(-1)];
  const share = from === to ? 0 : (step - from[0]) / (to[0] - from[0]);
  return from && Float64Array.from(from[1], (height, i) => height + share * (to[1][i] - height));
}

function followSliders() {
  if (!live) return;
  row = lookUp();
  for (const chart of charts.values()) chart.follow();
}
new MutationObserver(followSliders).observe(document.body, { subtree: true, attributeFilter: ["aria-valuetext"] });

// The unseen chart that brings plotly.js may be removed in mid-redraw, and Plotly then signals to
// a chart that is gone. Nothing is lost by that, and our own charts are never purged.
addEventListener("unhandledrejection", (event) => {
  if (/\.emit is not a function/.test(event.reason?.message)) event.preventDefault();
});

// For a curve that changes its shape as well as its place.
function reshaped(trace) {
  const { follows, role } = trace.meta;
  if (!row.shapes || !(follows in row.shapes)) return trace;
  const [at, width, low, high] = ["at", "width", "low", "high"].map((part) => row[`${follows}_${part}`]);
  if (!(width > 0) || !row.shapes[follows]) return { ...trace, visible: false };
  if (role === "interval") return { ...trace, visible: true, x: trace.x.map((end) => (end === trace.x[0] ? low : high)) };
  if (role === "bars") return moved(trace, live.rest[`${follows}_at`], at, width / live.rest[`${follows}_width`], true);
  let [x, y] = [live.across.map((z) => at + width * z), row.shapes[follows].map((height) => height / width)];
  if (role === "band") {
    const heightAt = (end, i = x.findIndex((value) => value >= end)) =>
      i < 1 ? 0 : y[i - 1] + ((end - x[i - 1]) / (x[i] - x[i - 1])) * (y[i] - y[i - 1]);
    const inside = (_, i) => low < x[i] && x[i] < high;
    [x, y] = [[low, low, ...x.filter(inside), high, high], [0, heightAt(low), ...y.filter(inside), heightAt(high), 0]];
  }
  return { ...trace, visible: true, x, y };
}

function moved(trace, from, to, stretch, keepsArea) {
  if (!(stretch > 0) || Number.isNaN(to)) return { ...trace, visible: false };
  const x = trace.x.map((value) => to + (value - from) * stretch);
  return { ...trace, visible: true, x, y: keepsArea ? trace.y.map((value) => value / stretch) : trace.y };
}

function carried(trace) {
  const from = trace.meta;
  if (!row || row === live?.rest || !from?.follows) return trace;
  if (from.role) return reshaped(trace);
  if (!(`${from.follows}_sd` in row)) return trace;
  return moved(trace, from.mean, row[`${from.follows}_mean`], row[`${from.follows}_sd`] / from.sd, from.keepsArea);
}

class Chart {
  constructor(parent) {
    this.root = document.createElement("div");
    this.root.className = "chart";
    this.root.innerHTML = `<div class="above"></div><div class="player" hidden><button>Play</button>
      <button>Back</button><button>Next</button><input type="range" min="0" aria-label="Step">
      <p aria-live="polite"></p></div><div class="plot" role="img"></div>
      <div class="save"><button>SVG</button><button>PNG</button></div>`;
    parent.append(this.root);
    [this.above, this.player, this.plot, this.save] = this.root.children;
    [this.playButton, this.backButton, this.nextButton, this.scrubber, this.caption] = this.player.children;
    this.playButton.onclick = () => (this.timer ? this.pause() : this.play());
    this.backButton.onclick = () => this.pause(this.frame - 1);
    this.nextButton.onclick = () => this.pause(this.frame + 1);
    this.scrubber.oninput = () => this.pause(Number(this.scrubber.value));
    for (const button of this.save.children) {
      const format = button.textContent.toLowerCase();
      button.ariaLabel = `Download the chart as ${button.textContent}`;
      button.onclick = () =>
        Plotly.downloadImage(this.plot, { format, filename: this.name, scale: format === "png" ? 2 : 1, ...this.size });
    }
    this.resizes = new ResizeObserver(() => {
      if (this.size?.width !== this.plot.clientWidth || this.size.height !== this.plot.clientHeight) this.draw();
    });
    this.resizes.observe(this.plot);
  }

  update({ figure, name, height, above }) {
    const before = this.shownAxes;
    const sameFilm = figure.frames?.length === this.figure?.frames?.length;
    Object.assign(this, { figure, name, frame: sameFilm ? this.frame : 0 });
    this.root.style.setProperty("--height", `${height}px`);
    this.above.innerHTML = above;
    this.plot.ariaLabel = figure.layout.meta.alt;
    this.player.hidden = !figure.frames;
    this.scrubber.max = (figure.frames?.length ?? 1) - 1;
    const moves = figure.data.some((trace) => trace.meta?.follows) || this.root.closest(".st-key-stage");
    const still = !moves || matchMedia("(prefers-reduced-motion)").matches;
    const changes = before && ["xaxis", "yaxis"].some((axis) => `${before[axis]}` !== `${figure.layout[axis].range}`);
    this.easing = changes && !still ? { from: before, start: performance.now() } : null;
    this.writeNumbers();
    this.draw();
  }

  // The figure's traces and layout, with the player's frame laid over them.
  current() {
    const [data, layout] = [[...this.figure.data], structuredClone(this.figure.layout)];
    const frame = this.figure.frames?.[this.frame];
    if (frame) {
      frame.traces.forEach((index, place) => (data[index] = { ...data[index], ...frame.data[place] }));
      for (const [axis, changes] of Object.entries(frame.layout ?? {})) Object.assign(layout[axis], structuredClone(changes));
      [this.scrubber.value, this.caption.textContent] = [this.frame, frame.name];
    }
    return [data.map((trace, index) => ({ ...carried(trace), uid: `t${index}` })), layout];
  }

  draw() {
    cancelAnimationFrame(this.nextDraw);
    if (!this.figure || !window.Plotly || !this.plot.clientWidth) return;
    const [data, layout] = this.current();
    const share = this.easing ? Math.min((performance.now() - this.easing.start) / EASE_MS, 1) : 1;
    if (share < 1) {
      const left = (1 - share) ** 3;
      for (const axis of ["xaxis", "yaxis"])
        layout[axis].range = layout[axis].range.map((end, side) => end + left * (this.easing.from[axis][side] - end));
      this.nextDraw = requestAnimationFrame(() => this.draw());
    }
    this.shownAxes = { xaxis: layout.xaxis.range, yaxis: layout.yaxis.range };
    const style = getComputedStyle(this.plot);
    const theme = (name) => style.getPropertyValue(`--st-${name}`);
    this.size = { width: this.plot.clientWidth, height: this.plot.clientHeight };
    layout.font = { family: theme("font"), size: parseFloat(style.fontSize), color: theme("text-color") };
    for (const axis of Object.keys(layout).filter((name) => /^[xy]axis/.test(name)).map((name) => layout[name])) {
      axis.linecolor = axis.tickcolor = layout.font.color;
      axis.title = { ...axis.title, font: layout.font };
    }
    layout.paper_bgcolor = layout.plot_bgcolor = theme("background-color");
    Plotly.react(this.plot, data, { ...layout, ...this.size }, { staticPlot: true });
    this.drawn = data;
  }

  follow() {
    this.writeNumbers();
    if (this.drawn && this.figure.data.some((trace) => trace.meta?.follows) && !this.movePaths()) this.draw();
  }

  writeNumbers() {
    if (!row) return;
    for (const span of this.above.querySelectorAll("[data-live]")) {
      const [value, places] = [row[span.dataset.live], row[span.dataset.decimals]];
      span.dataset.rest ??= span.textContent;
      if (row === live?.rest) span.textContent = span.dataset.rest;
      else if (Number.isNaN(value + places)) span.textContent = "…"; // Python will say why on release
      else span.textContent = Number.isFinite(value) ? value.toFixed(places).replace(/^-(?=[0.]*$)/, "") : "none";
    }
  }

  // Rewriting the SVG paths takes a twentieth of the time of a redraw. False if Plotly has to do it.
  movePaths() {
    const area = this.plot.querySelector(".plotclip rect");
    if (!area) return false;
    const [width, height] = [area.width.baseVal.value, area.height.baseVal.value];
    const [[left, right], [bottom, top]] = [this.shownAxes.xaxis, this.shownAxes.yaxis];
    const pixel = (share, size) => Math.round(Math.max(-1e5, Math.min(share * size, 1e5)) * 100) / 100;
    return this.figure.data.every((original, index) => {
      if (!original.meta?.follows) return true;
      const { x, y, visible = true } = carried(original);
      if (x.some(Number.isNaN) || y.some(Number.isNaN)) return true; // stems, which never move
      const paths = this.plot.querySelectorAll(`.tracet${index} path`);
      if (!visible || !paths.length) return !visible && !paths.length;
      const points = Array.from(x, (value, i) => `${pixel((value - left) / (right - left), width)},${pixel((top - y[i]) / (top - bottom), height)}`);
      for (const path of paths) path.setAttribute("d", `M${points.join("L")}`);
      return true;
    });
  }

  play() {
    const last = this.figure.frames.length - 1;
    this.show(this.frame < last ? this.frame + 1 : 0);
    this.playButton.textContent = "Pause";
    // The first steps are there to be read, and the later ones to be watched.
    const next = () => (this.frame < last ? this.play() : this.pause());
    this.timer = setTimeout(next, Math.max(PLAY_MS * 0.93 ** this.frame, 90));
  }

  pause(frame = this.frame) {
    this.timer = clearTimeout(this.timer);
    this.playButton.textContent = "Play";
    this.show(frame);
  }

  show(frame) {
    this.frame = Math.max(0, Math.min(frame, this.scrubber.max));
    this.draw();
  }

  remove() {
    clearTimeout(this.timer);
    clearInterval(this.waiting);
    cancelAnimationFrame(this.nextDraw);
    this.resizes.disconnect();
    this.root.remove();
    if (this.live === live) live = row = null;
  }

  // plotly.js comes with a hidden chart on a visitor's first run. Ask again if that run was cut short.
  awaitPlotly(askForIt) {
    let ticks = 0;
    clearInterval(this.waiting);
    this.waiting = setInterval(() => {
      if (window.Plotly) {
        clearInterval(this.waiting);
        this.draw();
      } else if (++ticks % 150 === 0 && !document.querySelector(".st-key-plotly_loader")) askForIt();
    }, 20);
  }
}

components.chart = ({ parentElement, data, setTriggerValue }) => {
  if (!charts.has(parentElement)) charts.set(parentElement, new Chart(parentElement));
  const chart = charts.get(parentElement);
  const content = unpack(data);
  if (content.live || chart.live === live) {
    [live, row] = [content.live, null];
    if (live) {
      live.rest = Object.fromEntries(live.names.map((name, place) => [name, live.rest[place]]));
      row = lookUp();
    }
  }
  chart.live = content.live ?? undefined;
  chart.update(content);
  for (const other of charts.values()) if (other !== chart && content.live) other.follow();
  if (!window.Plotly) chart.awaitPlotly(() => setTriggerValue("lacks_plotly", true));
  return () => {
    chart.remove();
    charts.delete(parentElement);
  };
}
