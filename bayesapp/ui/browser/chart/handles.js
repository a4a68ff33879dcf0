// Handles on the curves. The pointer's place picks a step of the table, and the handle moves the slider there.

const HANDLE = 20; // pixels across
const EDGE = 0.03; // of the axis, kept clear beyond a held handle

class Handles {
  /** @type {Map<HTMLElement, Handle>} */
  elements = new Map();
  /** @type {{ handle: Handle, offset: number }} */
  held = null;

  /** @param {HTMLElement} layer @param {Chart} chart */
  constructor(layer, chart) {
    this.layer = layer;
    this.chart = chart;
    // The layer takes the pointer, because Python's next picture may replace the handle under it.
    layer.onpointerdown = (event) => this.press(event);
    layer.onpointermove = (event) => this.held && this.drag(event);
    layer.onlostpointercapture = () => {
      this.held = chart.axes.held = null;
      delete layer.dataset.held;
      chart.paint();
    };
  }

  /** @param {Handle[]} handles */
  write(handles) {
    const kept = new Map([...this.elements.keys()].map((element) => [element.dataset.moves, element]));
    this.elements = new Map(handles.map((handle) => {
      const element = kept.get(handle.moves) ?? this.layer.appendChild(document.createElement("div"));
      kept.delete(handle.moves);
      element.className = handle.widths ? "handle shoulder" : "handle";
      Object.assign(element.dataset, { moves: handle.moves, on: handle.on });
      return [element, handle];
    }));
    for (const element of kept.values()) element.remove();
  }

  /** @param {Handle} handle @param {Row} row */
  valueOf({ moves, on, widths }, row) {
    return widths === undefined ? row[moves] : row[`${on}_at`] + widths * row[`${on}_width`];
  }

  /** @param {Trace[]} traces @param {Row} row @returns {Box[]} */
  place(traces, row) {
    const boxes = [];
    for (const [element, handle] of this.elements) {
      const trace = traces.find(({ meta }) => meta?.id === handle.on || (meta?.role === "curve" && meta.follows === handle.on));
      const [panel, value] = [this.chart.drawing.panelOf(), this.valueOf(handle, row)];
      const x = panel?.x(value);
      element.hidden = !trace || trace.visible === false || !(x >= 0 && x <= panel.width);
      if (element.hidden) continue;
      const y = Math.max(0, panel.y(trace.meta.id ? trace.y.at(-1) : heightAt(trace, value)));
      element.style.translate = `${panel.left + x}px ${panel.top + y}px`;
      element.style.setProperty("--colour", trace.line.color);
      boxes.push({ left: panel.left + x - HANDLE / 2, top: panel.top + y - HANDLE / 2, width: HANDLE, height: HANDLE });
    }
    return boxes;
  }

  /** What the axis must give way to. @param {Row} row */
  needs(row) {
    const [left, right] = this.chart.axes.held?.xaxis ?? [];
    const value = this.held && this.valueOf(this.held.handle, row);
    const edge = EDGE * (right - left);
    return Number.isFinite(value + edge) ? [{ axis: "xaxis", range: [value - edge, value + edge] }] : [];
  }

  /** @param {PointerEvent} event */
  press(event) {
    // A finger's reach about two handles may overlap, so the nearest is taken.
    const away = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [event.clientX - x - width / 2, event.clientY - y - height / 2];
    };
    const shown = [...this.elements.keys()].filter((element) => !element.hidden);
    const [nearest] = shown.sort((one, other) => Math.hypot(...away(one)) - Math.hypot(...away(other)));
    event.preventDefault();
    this.layer.setPointerCapture(event.pointerId);
    this.layer.dataset.held = "";
    this.held = { handle: this.elements.get(nearest), offset: away(nearest)[0] };
    this.chart.axes.held = this.chart.ranges;
  }

  /** @param {PointerEvent} event */
  drag({ clientX }) {
    const [{ table, drawing, row }, { handle, offset }] = [this.chart, this.held];
    const { moves, on, widths } = handle;
    if (!table?.sliders[moves]) return;
    const { left, width, axis: { range: [low, high] } } = drawing.panelOf();
    const pointer = low + ((clientX - offset - this.layer.getBoundingClientRect().left - left) / width) * (high - low);
    const [places, wanted] = widths
      ? [table.along(moves, `${on}_width`), (pointer - row[`${on}_at`]) / widths]
      : [table.along(moves, widths === 0 ? `${on}_at` : moves), pointer];
    const gaps = places.map((place) => (Number.isNaN(place) ? Infinity : Math.abs(place - wanted)));
    moveThumb(moves, gaps.indexOf(Math.min(...gaps)));
  }
}

// As a hand would, so that the box, the picture and the entry follow as they do for the slider itself.
function moveThumb(key, step) {
  const thumb = thumbOf(key);
  if (!thumb) return;
  const value = Number(thumb.min) + step * Number(thumb.step);
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(thumb, value.toPrecision(15));
  thumb.dispatchEvent(new Event("input", { bubbles: true }));
}
