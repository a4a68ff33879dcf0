// Moves and stretches the shapes that Python drew, to where a row of its table says.

const DENSITIES = ["curve", "stretched", "shaded", "stems"];

function heightAt({ x, y }, at) {
  const next = x.findIndex((value) => value >= at);
  if (next < 1) return 0;
  return y[next - 1] + ((at - x[next - 1]) / (x[next] - x[next - 1])) * (y[next] - y[next - 1]);
}

/** @param {Figure} figure @param {Table} table @param {Row} row @param {Ranges} ranges @returns {Trace[]} */
function carried(figure, table, row, ranges) {
  const { data: traces, layout } = figure;
  if (row === table.rest) {
    // What Python drew stands, even where its sweep has no number.
    const known = mapValues(row, (value) => (Number.isNaN(value) ? undefined : value));
    return traces.map((trace) => marked(trace, known, ranges));
  }
  const moved = traces.map((trace) => followed(trace, table, row));
  const whole = moved.map((trace) => (trace.meta?.role === "shaded" ? shaded(trace, moved, row) : trace));
  // The tallest curve keeps its height on screen, and the others keep their proportion to it.
  const scales = mapValues(ranges, (range, axis) => tallest(traces, axis, layout[axis].range) / tallest(whole, axis, range));
  return whole.map((trace) => {
    const scale = DENSITIES.includes(trace.meta?.role) ? scales[axisOf(trace)] : 1;
    const y = scale > 0 && scale < Infinity ? trace.y.map((height) => height * scale) : trace.y;
    return marked({ ...trace, y, isPending: row.pending >= 1 && !trace.meta?.given }, row, ranges);
  });
}

const axisOf = (trace) => (trace.xaxis === "x2" ? "xaxis2" : "xaxis");

/** @param {Trace} trace @param {Table} table @param {Row} row @returns {Trace} */
function followed(trace, table, row) {
  const { follows, role, at = table.rest[`${follows}_at`], width = table.rest[`${follows}_width`] } = trace.meta ?? {};
  const [to, stretched] = [row[`${follows}_at`], row[`${follows}_width`]];
  if (stretched === undefined) return trace;
  const shape = role === "curve" && row.shapes?.[follows];
  if (!(stretched > 0 && (shape || width > 0)) || Number.isNaN(to)) return { ...trace, visible: false };
  if (shape) {
    const x = table.across.map((z) => to + stretched * z);
    return { ...trace, visible: true, x, y: shape.map((height) => height / stretched) };
  }
  const x = trace.x.map((value) => to + ((value - at) * stretched) / width);
  return { ...trace, visible: true, x, y: trace.y.map((height) => (height * width) / stretched) };
}

/** @param {Trace} trace @param {Trace[]} traces @param {Row} row @returns {Trace} */
function shaded(trace, traces, row) {
  const { follows, between } = trace.meta;
  const curve = traces.find(({ meta }) => meta?.role === "curve" && meta.follows === follows);
  const ends = between.map((name) => row[name]);
  if (!curve || ends.includes(undefined)) return trace;
  const [low, high] = [Math.min(...ends), ends.length > 1 ? Math.max(...ends) : Math.max(ends[0], curve.x.at(-1))];
  const inside = (_, i) => low < curve.x[i] && curve.x[i] < high;
  const x = [low, low, ...curve.x.filter(inside), high, high];
  return { ...trace, x, y: [0, heightAt(curve, low), ...curve.y.filter(inside), heightAt(curve, high), 0] };
}

/** @param {Trace[]} traces */
function tallest(traces, axis, [left, right]) {
  let top = 0;
  for (const trace of traces) {
    const { x, y, visible, meta } = trace;
    if (visible === false || axisOf(trace) !== axis || !DENSITIES.includes(meta?.role) || meta.towers) continue;
    y.forEach((height, i) => height > top && left <= x[i] && x[i] <= right && (top = height));
  }
  return top;
}

// What a mark takes from a row or from the axes: its points, its size, and whether it is there.
/** @param {Trace} trace @param {Row} results @param {Ranges} ranges @returns {Trace} */
function marked(trace, results, { xaxis: [left, right], xaxis2: [outer_left, outer_right] = [left, right] }) {
  const { x: names, when, unless, area, least, count } = trace.meta ?? {};
  const is_apart = Number(left - outer_left + (outer_right - right) > (right - left) / 500);
  /** @type {Row} */
  const row = { ...results, left, right, outer_left, outer_right, is_apart };
  const placed = { ...trace };
  if (names) placed.x = names.map((name, i) => row[name] ?? trace.x[i]);
  if (names) placed.visible = !placed.x.some(Number.isNaN);
  if (row[when] < 1 || row[unless] >= 1) placed.visible = false;
  if (area in row) placed.marker = { ...trace.marker, size: trace.marker.size * Math.max(least, Math.sqrt(row[area] / 100)) };
  if (count) placed.marker = { ...trace.marker, opacity: Array.from(trace.x, (_, i) => Number(i < row[count])) };
  return placed;
}

// One shape, moved and stretched to each place in a list, as a single stroke.
/** @param {Trace} trace @param {Row} row @returns {Trace} */
function crowded(trace, { row = 0, scale = 1 } = {}) {
  const { role, count_of: count, places, widths } = trace.meta ?? {};
  if (role !== "crowd" || trace.visible === false) return trace;
  const [columns, points] = [places.length / count, trace.x.length];
  const at = (i) => Math.floor(i / points) * columns + Math.min(Math.floor(row), columns - 1);
  const x = Float64Array.from({ length: count * points }, (_, i) => places[at(i)] + widths[at(i)] * trace.x[i % points]);
  return { ...trace, x, y: x.map((_, i) => (scale * trace.y[i % points]) / widths[at(i)]) };
}
