// A chart as a file: on white paper in any theme, with its labels, in a font that every program has.

const PAPER = { ink: "#1c2128", family: "Arial, Helvetica, sans-serif", narrowing: 0.88, border: 28 };
const FROM_THE_CORNER = { xref: "x domain", yref: "y domain", x: 0, y: 1, yanchor: "middle", showarrow: false };

/** @param {Chart} chart @param {string} format */
function saveChart({ drawing, labels, name }, format) {
  const layout = structuredClone(drawing.layout);
  const font = (size, color = PAPER.ink) => ({ family: PAPER.family, size: PAPER.narrowing * size, color });
  const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>");
  const [panel, corner] = [drawing.panelOf(), drawing.plot.getBoundingClientRect()];
  const lines = [...labels.layer.querySelectorAll(".label:not([hidden]) > *")].filter((line) => line.offsetWidth);
  const names = lines.map((line) => {
    const [{ x, y, width, height }, style] = [line.getBoundingClientRect(), getComputedStyle(line)];
    const [text, isRight] = [plain(line.innerText), style.textAlign === "right"];
    const side = isRight ? "right" : "left";
    return {
      ...FROM_THE_CORNER,
      xanchor: side,
      align: side,
      xshift: x + (isRight ? width : 0) - corner.x - panel.left,
      yshift: corner.y + panel.top - y - height / 2,
      text: line.matches("b") ? `<b>${text}</b>` : text,
      font: font(parseFloat(style.fontSize), line.matches("b") ? style.getPropertyValue("--colour") : PAPER.ink),
    };
  });
  layout.font = font(layout.font.size);
  for (const [key, axis] of Object.entries(layout))
    if (/^[xy]axis/.test(key)) Object.assign(axis, { linecolor: PAPER.ink, tickcolor: PAPER.ink, title: { ...axis.title, font: layout.font } });
  const border = PAPER.border;
  Object.assign(layout, { paper_bgcolor: "white", plot_bgcolor: "white", margin: mapValues(layout.margin, (side) => side + border) });
  layout.annotations = [...(layout.annotations ?? []), ...names];
  const size = { width: layout.width + 2 * border, height: layout.height + 2 * border, scale: format === "png" ? 2 : 1 };
  Plotly.downloadImage({ data: drawing.drawn, layout }, { format, filename: name, ...size });
}
