// The x ranges on screen, which glide to where they should be and give way to what must stay in view.

const GLIDE_MS = 60;
const KEPT_WIDTHS = 2.2;

const joined = (...ranges) => [Math.min(...ranges.map(([low]) => low)), Math.max(...ranges.map(([, high]) => high))];
const isSameRange = (one, other) => `${one}` === `${other}`;

class Axes {
  /** @type {Ranges} */
  glided = null;
  /** @type {Ranges} While a handle is held, they only give way. */
  held = null;
  isGliding = false;
  time = 0;

  /** @param {Ranges} target @param {{ axis: string, range: number[] }[]} needs @returns {Ranges} */
  towards(target, needs) {
    const now = performance.now();
    const isStill = matchMedia("(prefers-reduced-motion)").matches;
    const remaining = isStill ? 0 : Math.exp(-(this.isGliding ? now - this.time : 16) / GLIDE_MS);
    this.time = now;
    this.isGliding = false;
    const glided = mapValues(this.held ?? target, (range, axis) => this.glide(this.glided?.[axis], range, remaining));
    this.glided = glided;
    const shown = mapValues(glided, (range, axis) =>
      joined(range, ...needs.filter((need) => need.axis === axis).map((need) => need.range)),
    );
    if (!shown.xaxis2) return shown;
    const outer = joined(shown.xaxis, shown.xaxis2);
    return { xaxis: isSameRange(glided.xaxis, glided.xaxis2) ? outer : shown.xaxis, xaxis2: outer };
  }

  glide(from, to, remaining) {
    if (!to.every(Number.isFinite)) return from;
    const isNear = from && from[0] < to[1] && to[0] < from[1];
    const gaps = isNear ? to.map((end, side) => remaining * (from[side] - end)) : [0];
    if (Math.max(...gaps.map(Math.abs)) < (to[1] - to[0]) / 300) return to;
    this.isGliding = true;
    return to.map((end, side) => end + gaps[side]);
  }
}

/** The middle of each curve that must stay in view. @param {Trace[]} traces @param {Row} row */
function keptInView(traces, row) {
  return traces.flatMap((trace) => {
    const [at, width] = ["at", "width"].map((part) => row[`${trace.meta?.follows}_${part}`]);
    const reach = KEPT_WIDTHS * width;
    return trace.meta?.keeps && width > 0 ? [{ axis: axisOf(trace), range: [at - reach, at + reach] }] : [];
  });
}
