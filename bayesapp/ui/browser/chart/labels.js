// Names each part of a picture beside it, where the name covers least and no other name.

const CELL = 5; // pixels
const OF_A_CROWD = 220; // points. A few of its curves stand for all
const COST = { line: 6, fill: 0.05, axis: 3, label: 1e5, moving: 9, pixelAway: 0.5 };

// What is already in each cell of the picture, as sums from the top left corner.
class Ink {
  constructor(width, height) {
    this.across = Math.ceil(width / CELL) + 2;
    this.down = Math.ceil(height / CELL) + 2;
    this.cells = new Float32Array(this.across * this.down);
  }

  /** @param {Box} box */
  cellsOf({ left, top, width, height }) {
    const within = (pixel, count) => Math.max(0, Math.min(Math.floor(pixel / CELL), count - 2));
    return [within(left, this.across), within(left + width, this.across), within(top, this.down), within(top + height, this.down)];
  }

  /** @param {Box} box */
  add(box, cost) {
    const [first, last, top, bottom] = this.cellsOf(box);
    for (let row = top + 1; row <= bottom + 1; row++)
      for (let column = first + 1; column <= last + 1; column++) this.cells[row * this.across + column] += cost;
  }

  sum() {
    const { cells, across } = this;
    for (let at = across + 1; at < cells.length; at++)
      if (at % across) cells[at] += cells[at - 1] + cells[at - across] - cells[at - across - 1];
  }

  /** @param {Box} box */
  under(box) {
    const [first, last, top, bottom] = this.cellsOf(box);
    const at = (column, row) => this.cells[row * this.across + column];
    return at(last + 1, bottom + 1) - at(first, bottom + 1) - at(last + 1, top) + at(first, top);
  }
}

/** A trace's points in view, at most a cell apart along a line. @param {Trace} trace @param {Panel} panel */
function pixelsOf({ x, y, mode, marker, meta }, panel) {
  const [points, count] = [[], meta?.role === "crowd" ? Math.min(x.length, OF_A_CROWD) : x.length];
  for (let i = 0; i < count; i++) {
    const [across, up] = [panel.x(x[i]), panel.y(y[i])];
    const [lastAcross, lastUp] = mode === "markers" || !i ? [across, up] : [panel.x(x[i - 1]), panel.y(y[i - 1])];
    const [from, to] = [lastAcross, across].map((pixel) => Math.max(-CELL, Math.min(pixel, panel.width + CELL)));
    const steps = Math.min(Math.ceil(Math.max(Math.abs(to - from), Math.abs(up - lastUp)) / CELL), 400) || 1;
    for (let step = 1; step <= steps && marker?.opacity?.[i] !== 0; step++) {
      const at = from + ((to - from) * step) / steps;
      const height = lastUp + (up - lastUp) * (to === from ? step / steps : (at - lastAcross) / (across - lastAcross));
      const isInside = at >= 0 && at <= panel.width && height >= 0 && height <= panel.height + 1;
      if (isInside) points.push([panel.left + at, panel.top + height]);
    }
  }
  return points;
}

/** Places to try, each with its cost. A curve is named high on a flank, and a short mark at an end or in a gap. */
function placesBy(points, isCurve, { width, height }, gap) {
  const beside = ([x, y], side, lift, cost) => [side > 0 ? x + gap : x - gap - width, y - height * lift, cost];
  if (!isCurve) {
    const [first, last] = [points[0], points.at(-1)];
    const [outward, middle] = [last[0] < first[0] ? -1 : 1, (first[0] + last[0] - width) / 2];
    const rest = [[last, -outward, 3], [first, -outward, 6], [first, outward, 9]];
    const isLong = Math.abs(last[0] - first[0]) > width + 2 * gap && Math.abs(last[1] - first[1]) < 1;
    return [
      ...(isLong ? [[middle, last[1] - height / 2, 10, "on it"]] : []),
      ...[[last, outward, 0], ...rest].map(([end, side, cost]) => beside(end, side, 0.5, cost)),
      ...[last[1] + 0.6 * gap, last[1] - 0.6 * gap - height].flatMap((top) =>
        [middle, last[0] - width, last[0]].map((left) => [left, top, 12])),
    ];
  }
  const heights = points.map(([, y]) => y);
  const [peak, foot] = [Math.min(...heights), Math.max(...heights)];
  const high = points.filter(([, y]) => y <= foot - (foot - peak) / 12);
  return Array.from({ length: 25 }, (_, i) => high[Math.round((i * (high.length - 1)) / 24)]).flatMap((point) => {
    const cost = 14 * Math.abs((point[1] - peak) / Math.max(foot - peak, 40) - 0.15);
    const above = [point[0] - width / 2, point[1] - height - gap / 2, cost + 4];
    return [above, ...[0.5, 1].flatMap((lift) => [beside(point, 1, lift, cost), beside(point, -1, lift, cost + 1)])];
  });
}

class Labels {
  /** @type {Map<number, HTMLElement>} by trace */
  elements = new Map();
  last = new Map(); // where each was, by its name

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.layer = layer;
  }

  /** @param {Trace[]} traces */
  write(traces) {
    const named = [...traces.entries()].filter(([, trace]) => trace.meta?.label);
    named.sort(([, one], [, other]) => (one.meta.rank ?? 4) - (other.meta.rank ?? 4));
    this.elements = new Map(named.map(([index, { meta, line, marker }]) => {
      const element = Object.assign(document.createElement("div"), { innerHTML: meta.label });
      const isMajor = meta.major || (meta.role && !meta.minor);
      element.className = isMajor ? "label major" : "label";
      element.style.setProperty("--colour", meta.ink ?? line?.color ?? marker.color);
      return [index, element];
    }));
    this.layer.replaceChildren(...this.elements.values());
  }

  /** @param {Trace[]} traces @param {Drawing} drawing @param {Box[]} handles */
  place(traces, drawing, handles) {
    if (!this.elements.size) return;
    const panels = traces.map((trace) => trace.visible !== false && drawing.panelOf(trace));
    const points = traces.map((trace, index) => (panels[index] ? pixelsOf(trace, panels[index]) : []));
    for (const [index, element] of this.elements) element.hidden = !isInView(traces[index], points[index], panels[index]);
    const sizes = new Map([...this.elements].map(([index, each]) => [index, { width: each.offsetWidth, height: each.offsetHeight }]));
    const ink = inkOf(traces, points, panels, drawing);
    const [taken, gap] = [[...handles], Math.max(drawing.layout.font.size, 16)];
    for (const [index, element] of this.elements) {
      if (element.hidden) continue;
      const [{ meta, name }, size, room] = [traces[index], sizes.get(index), panels[index]];
      const near = placesBy(points[index], Boolean(meta.role) || traces[index].x.length > 8, size, gap);
      const last = this.last.get(name);
      const priced = ([x, y, cost, isOnIt], place) => {
        const left = Math.max(room.left, Math.min(x, room.left + room.width - size.width));
        const top = Math.max(room.top, Math.min(y, room.top + room.height - size.height));
        const box = { left, top, ...size };
        const inked = isOnIt ? 0 : ink.under({ ...box, left: left - CELL, width: size.width + 2 * CELL });
        const covered = inked + COST.label * taken.filter((other) => overlap(box, other)).length;
        return { box, place, isOnIt, cost: cost + covered + (last === undefined || last === place ? 0 : COST.moving) };
      };
      const cheapest = (places) => places.map(priced).reduce((best, each) => (each.cost < best.cost ? each : best));
      let best = cheapest(near);
      if (best.cost > 20 * COST.line) best = cheapest([...near, ...anywhere(room, size, near[0])]);
      this.last.set(name, best.place);
      taken.push(best.box);
      element.classList.toggle("on-it", Boolean(best.isOnIt));
      element.style.textAlign = best.box.left + size.width < highest(points[index])[0] ? "right" : "";
      element.style.translate = `${Math.round(best.box.left)}px ${Math.round(best.box.top)}px`;
    }
  }
}

const highest = (points) => points.reduce((top, point) => (point[1] < top[1] ? point : top));

/** A curve whose far tail alone is in view is not named. @param {Trace} trace @param {Panel} panel */
function isInView(trace, points, panel) {
  if (!points.length || trace.meta.role !== "curve") return points.length > 0;
  const [left, right] = panel.axis.range;
  const inside = trace.y.filter((_, i) => left <= trace.x[i] && trace.x[i] <= right);
  return Math.max(heightAt(trace, left), heightAt(trace, right), ...inside) > Math.max(...trace.y) / 500;
}

/** @param {Trace[]} traces @param {Drawing} drawing */
function inkOf(traces, points, panels, drawing) {
  const ink = new Ink(drawing.layout.width, drawing.layout.height);
  traces.forEach(({ mode, marker, line, fill }, index) => {
    const reach = mode === "markers" ? marker.size / 2 : 1;
    if (line?.width === 0 && !traces[index].meta?.role) return;
    for (const [x, y] of points[index]) {
      const box = { left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach };
      ink.add(box, line?.width === 0 ? COST.fill : (COST.line * (line?.width ?? 3)) / 6);
      if (fill === "tozeroy") ink.add({ left: x, top: y, width: 0, height: panels[index].top + panels[index].y(0) - y }, COST.fill);
    }
  });
  const { xaxis, font } = drawing.layout;
  const curves = xaxis.anchor === "free" && drawing.panelOf();
  if (curves) ink.add({ left: 0, top: curves.top + curves.y(0), width: Infinity, height: 1.15 * font.size }, COST.axis);
  ink.sum();
  return ink;
}

/** @param {Box} room @param {Partial<Box>} size @param {number[]} home */
function anywhere(room, { width, height }, [homeX, homeY]) {
  const places = [];
  for (let y = room.top; y < room.top + room.height - height; y += 2 * CELL)
    for (let x = room.left; x < room.left + room.width - width / 2; x += 4 * CELL)
      places.push([x, y, 10 * COST.line + COST.pixelAway * Math.hypot(x - homeX, 3 * (y - homeY))]);
  return places;
}

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  one.left < other.left + other.width + 4 && other.left < one.left + one.width + 4
  && one.top < other.top + other.height && other.top < one.top + one.height;
