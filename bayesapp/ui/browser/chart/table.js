// Looks up Python's results for where the thumbs are. ui/live.py makes the table.

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

class Table {
  constructor({ sliders, columns, words, across }) {
    this.sliders = mapValues(sliders, (slider) => ({ ...slider, steps: stepsOf(slider.steps) }));
    this.columns = columns;
    this.words = words;
    this.across = across;
    this.rest = this.rowAt(0);
    this.row = this.rest;
  }

  /** @returns {Row} */
  rowAt(index) {
    const results = mapValues(this.columns, (column) => column[column.length > 1 ? index : 0]);
    return { ...mapValues(this.sliders, (slider) => slider.value), ...results };
  }

  // A column or a slider's own value, at each step of that slider.
  along(key, name) {
    const { row, steps } = this.sliders[key];
    const column = this.columns[name];
    return steps.map((value, step) => (column ? column[column.length > 1 ? row + step : 0] : value));
  }

  lookUp() {
    const moved = [];
    for (const [key, { value, steps }] of Object.entries(this.sliders)) {
      const thumb = Number(thumbText(key) ?? value);
      const isAt = (step) => Math.abs(step - thumb) < (steps[1] - steps[0]) / 1000;
      if (!isAt(value)) moved.push({ key, step: steps.findIndex(isAt) });
    }
    if (!moved.length) return (this.row = this.rest);
    const [{ key, step }] = moved;
    // The table holds one slider's moves at a time. For anything else, Python's answer is on its way.
    if (moved.length > 1 || step < 0) return isAhead() ? { ...this.row, pending: 1 } : this.row;
    const { row, steps, shapes } = this.sliders[key];
    const blends = mapValues(shapes, (keys) => blend(keys, step));
    return (this.row = { ...this.rowAt(row + step), [key]: steps[step], shapes: blends });
  }

  /** Rewrites the spans of report/live.py. @param {Row} row */
  write(root, row) {
    for (const span of root.querySelectorAll("[data-live], [data-value]")) {
      span.dataset.rest ??= span.textContent;
      const text = row === this.rest ? span.dataset.rest : this.textOf(span.dataset, row);
      if (span.textContent !== text) span.firstChild.nodeValue = text;
    }
  }

  /** @param {DOMStringMap} span @param {Row} row */
  textOf({ live, decimals, words, value, rest }, row) {
    if (value) return String(row[value] ?? rest);
    const [number, places] = [row[live], Math.floor(row[decimals] ?? Number(decimals))];
    if (words) return words.split(" ")[Math.floor(number)];
    // Python will give it, or say why there is none, on release.
    if (row.pending >= 1 || Number.isNaN(number + places)) return "…";
    if (places < 0) return this.words[places];
    return Number.isFinite(number) ? number.toFixed(places).replace(/^-(?=[0.]*$)/, "") : "none";
  }
}

function stepsOf(steps) {
  if (Array.isArray(steps)) return steps;
  const { first, last, digit, power } = steps;
  return Array.from({ length: last - first + 1 }, (_, step) => Number(`${(first + step) * digit}e${power}`));
}

// The heights between those of the two nearest steps that Python sent.
function blend(keys, step) {
  const from = keys.findLast(([at]) => at <= step) ?? keys[0];
  const to = keys.find(([at]) => at >= step) ?? keys.at(-1);
  const share = from === to ? 0 : (step - from[0]) / (to[0] - from[0]);
  return from?.[1].map((height, i) => height + share * (to[1][i] - height));
}
