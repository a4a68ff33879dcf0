// The keys of a presentation, which are also those that a clicker sends, and its full screen.

// A style that looked for the bar with :has would be worked out afresh for the whole page in each frame of a drag.
addEventListener("bayesapp:heard", () => document.body.toggleAttribute("data-presenting", Boolean(journal.reply.values.present)));

listen("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !/^\w+$/.test(event.key)) return;
  const button = document.querySelector(`.presenting [aria-keyshortcuts~=${CSS.escape(event.key)}]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});

// A frame may forbid the full screen, and the picture then fills the frame.
listen("click", ({ target }) => {
  if (target.matches(".present, [aria-keyshortcuts=Escape]") && document.fullscreenElement) document.exitFullscreen();
  else if (target.matches(".present")) document.documentElement.requestFullscreen?.().catch(() => {});
});
