// A chart as a file: on white paper in any theme, with its labels, in a font that every program has.

const PAPER = { ink: "#1c2128", family: "Arial, Helvetica, sans-serif", narrowing: 0.88, border: 28 };
const FROM_THE_CORNER = { xref: "x domain", yref: "y domain", x: 0, y: 1, yanchor: "middle", showarrow: false };

/** @param {Chart} chart @param {string} format */
function saveChart({ drawing, labels, name }, format) {
  const layout = structuredClone(drawing.layout);
  const font = (size, color = PAPER.ink) => ({ family: PAPER.family, size: PAPER.narrowing * size, color });
  const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const [panel, corner] = [drawing.panelOf(), drawing.plot.getBoundingClientRect()];
  const lines = [...labels.layer.querySelectorAll(".label:not([hidden]) > *")].filter((line) => line.offsetWidth && !line.querySelector(".hint"));
  const ruler = document.createElement("canvas").getContext("2d");
  const names = lines.map((line) => {
    const [{ x, y, width, height }, style] = [line.getBoundingClientRect(), getComputedStyle(line)];
    const [size, isRight] = [parseFloat(style.fontSize), style.textAlign === "right"];
    const words = line.innerText.replaceAll("\n", " ");
    const rows = wrapped(words, words.length / Math.round(height / parseFloat(style.lineHeight)) + 3);
    // The paper's font may be wider than the page's, and a name must keep to its place.
    ruler.font = `${line.matches("b") ? "bold" : ""} ${PAPER.narrowing * size}px ${PAPER.family}`;
    const fitted = size * Math.min(1, ...rows.map((row) => width / ruler.measureText(row).width));
    const text = rows.map(plain).join("<br>");
    const side = isRight ? "right" : "left";
    return {
      ...FROM_THE_CORNER,
      xanchor: side,
      align: side,
      xshift: x + (isRight ? width : 0) - corner.x - panel.left,
      yshift: corner.y + panel.top - y - height / 2,
      ...(line.closest(".on-it") && { bgcolor: "white" }),
      text: line.matches("b") ? `<b>${text}</b>` : text,
      font: font(fitted, line.matches("b") ? style.getPropertyValue("--colour") : PAPER.ink),
    };
  });
  layout.font = font(layout.font.size);
  for (const [key, axis] of Object.entries(layout))
    if (/^[xy]axis/.test(key)) Object.assign(axis, { linecolor: PAPER.ink, tickcolor: PAPER.ink, title: { ...axis.title, font: layout.font } });
  const [border, panels] = [PAPER.border, drawing.drawn.map((trace) => drawing.panelOf(trace)).filter(Boolean)];
  const [l, right] = joined(...panels.map(({ left, width }) => [left, left + width]));
  const [t, bottom] = joined(...panels.map(({ top, height }) => [top, top + height]));
  const margin = { l, t, r: layout.width - right, b: layout.height - bottom };
  Object.assign(layout, { paper_bgcolor: "white", plot_bgcolor: "white", margin: mapValues(margin, (side) => side + border) });
  layout.annotations = [...(layout.annotations ?? []), ...names];
  const size = { width: layout.width + 2 * border, height: layout.height + 2 * border, scale: format === "png" ? 2 : 1 };
  Plotly.downloadImage({ data: drawing.drawn, layout }, { format, filename: name, ...size });
}
