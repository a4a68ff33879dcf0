// Hands a figure to Plotly, and in mid-drag rewrites what Plotly drew, which takes a twentieth of the time.

const FALL_MS = 380;
const LETTER = 0.5; // of the font's size, at the most on average
const RETICK = 0.25; // of an axis
const USUAL_TYPE = 17; // pixels
const rounded = (pixel) => Math.round(Math.max(-1e5, Math.min(pixel, 1e5)) * 100) / 100;

class Drawing {
  /** @type {Trace[]} */
  drawn = [];
  /** @type {Record<string, Panel>} */
  panels = {};
  shifted = new Set(); // ticks
  revision = 0;
  dots = new Map();

  /** @param {HTMLElement} plot */
  constructor(plot) {
    this.plot = plot;
  }

  /** @param {Trace[]} traces */
  draw(traces, layout) {
    const style = getComputedStyle(this.plot);
    const [width, height] = [this.plot.clientWidth, this.plot.clientHeight];
    const font = { family: style.fontFamily, size: parseFloat(style.fontSize), color: style.color };
    for (const [name, axis] of Object.entries(layout)) {
      if (!/^[xy]axis/.test(name)) continue;
      const text = wrapped(axis.title?.text ?? "", (name[0] === "x" ? width : height) / (LETTER * font.size)).join("<br>");
      Object.assign(axis, { linecolor: font.color, tickcolor: font.color, title: { ...axis.title, text, font } });
    }
    this.drawn = traces.map((trace, index) => {
      const showlegend = trace.showlegend && !trace.meta?.label && !trace.meta?.unlisted;
      return { ...trace, showlegend, uid: `t${index}` };
    });
    for (const tick of this.shifted) Object.assign(tick.style, { translate: "", visibility: "" });
    this.shifted.clear();
    const clear = { paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)" };
    this.layout = { ...layout, ...clear, font, width, height, datarevision: ++this.revision };
    Plotly.react(this.plot, this.drawn.map((trace) => bolder(trace, font.size / USUAL_TYPE)), this.layout, { staticPlot: true });
    this.panels = {};
    this.ticked = mapValues(this.layout, (axis) => axis?.range && [...axis.range]);
    this.drawn.forEach((trace, index) => trace.meta?.count && this.movePoints(trace, index));
  }

  /** Where a trace's axes are, in pixels. @param {Partial<Trace>} trace @returns {Panel} */
  panelOf({ xaxis = "x", yaxis = "y" } = {}) {
    if (this.panels[xaxis + yaxis]) return this.panels[xaxis + yaxis];
    const clip = this.plot.querySelector(`clipPath[id$="${xaxis}${yaxis}plot"]`);
    const group = clip && this.plot.querySelector(`[clip-path*="#${clip.id}"]`);
    if (!group) return null;
    const [left, top] = group.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
    const [width, height] = ["width", "height"].map((side) => Number(clip.firstElementChild.getAttribute(side)));
    const [across, up] = [xaxis, yaxis].map((name) => this.layout[name.replace(/^./, "$&axis")]);
    const share = ({ type, range: [low, high] }, value) => ((type === "log" ? Math.log10(value) : value) - low) / (high - low);
    const [x, y] = [(value) => width * share(across, value), (value) => height * (1 - share(up, value))];
    return (this.panels[xaxis + yaxis] = { left, top, width, height, x, y, axis: across });
  }

  /** False where only Plotly can do it. @param {Trace[]} traces @param {Ranges} ranges */
  move(traces, ranges) {
    if (!Object.entries(ranges).every(([name, range]) => this.moveTicks(name, range))) return false;
    return traces.every((trace, index) => {
      if ((trace.visible === false) !== (this.drawn[index].visible === false)) return false;
      if (trace.visible === false || !trace.x.length) return true;
      return trace.mode === "markers" ? this.movePoints(trace, index) : this.moveLine(trace, index);
    });
  }

  /** What waits for Python. @param {Trace[]} traces */
  fade(traces) {
    traces.forEach(({ isPending = false }, index) => this.plot.querySelector(`.tracet${index}`)?.classList.toggle("pending", isPending));
  }

  /** Plotly chooses the ticks again once the axis has changed by much. @param {string} name @param {number[]} range */
  moveTicks(name, [low, high]) {
    const [[from, to], letter] = [this.ticked[name], name.replace("axis", "")];
    if (isSameRange(this.layout[name].range, [low, high])) return true;
    if (Math.max(Math.abs(low - from), Math.abs(high - to)) > RETICK * Math.min(to - from, high - low)) return false;
    this.layout[name].range = [low, high];
    const { left, width } = this.panelOf();
    for (const tick of this.plot.querySelectorAll(`path.${letter}tick, .${letter}tick text`)) {
      const drawnAt = parseFloat(tick.getAttribute("transform").split("(")[1]) - left;
      const at = (width * (from + (drawnAt / width) * (to - from) - low)) / (high - low);
      Object.assign(tick.style, { translate: `${at - drawnAt}px`, visibility: at < 0 || at > width ? "hidden" : "" });
      this.shifted.add(tick);
    }
    return true;
  }

  /** @param {Trace} trace */
  moveLine(trace, index) {
    const [panel, paths] = [this.panelOf(trace), this.plot.querySelectorAll(`.tracet${index} path`)];
    if (!paths.length || trace.y.some(Number.isNaN)) return false;
    const across = Array.from(trace.x, (value) => rounded(panel.x(value)));
    const line = `M${across.map((x, i) => `${x},${rounded(panel.y(trace.y[i]))}`).join("L")}`;
    const floor = trace.fill === "tozeroy" ? `V${rounded(panel.y(0))}H${across[0]}Z` : "Z";
    for (const path of paths) path.setAttribute("d", path.matches(".js-fill") ? line + floor : line);
    return true;
  }

  /** @param {Trace} trace */
  movePoints({ x, y, marker, ...trace }, index) {
    const [panel, points] = [this.panelOf(trace), this.plot.querySelectorAll(`.tracet${index} .point`)];
    const scale = marker.size / this.drawn[index].marker.size;
    const [before, seen] = [this.dots.get(index), marker.opacity?.lastIndexOf?.(1) + 1];
    this.dots.set(index, seen);
    points.forEach((point, i) => {
      point.setAttribute("transform", `translate(${rounded(panel.x(x[i]))},${rounded(panel.y(y[i]))}) scale(${scale})`);
      if (marker.opacity) point.style.opacity = String(marker.opacity[i]);
      if (i === before && seen === before + 1 && !matchMedia("(prefers-reduced-motion)").matches)
        point.animate({ translate: [`0 ${-panel.y(y[i])}px`, "0 0"] }, { duration: FALL_MS, easing: "ease-in" });
    });
    return points.length === x.length;
  }
}

/** As lines of at most so many letters, where the spaces allow. */
const wrapped = (text, letters) => text.match(new RegExp(`\\S.{0,${Math.ceil(letters) - 1}}(?= |$)|\\S+`, "g")) ?? [];

// Lines and dots grow with the type, for the back of a hall.
/** @param {Trace} trace */
function bolder({ line, marker, ...trace }, factor) {
  const [width, size] = [line?.width, marker?.size].map((each) => (factor > 1 && each > 0 ? each * factor : each));
  return { ...trace, line: { ...line, width }, marker: { ...marker, size } };
}
