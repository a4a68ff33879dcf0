// Shows Python's values in the controls, but never over something that Python has yet to hear.

let focused = null; // { element, selector }: Streamlit may replace a control, and the focus goes with it

function showValue(control, value) {
  if (control.type === "radio" || control.type === "checkbox") control.checked = control.value === value;
  else if (control.matches("select")) {
    const placeholder = control.querySelector("[data-placeholder]");
    const isListed = [...control.options].some((option) => option !== placeholder && option.value === value);
    if (placeholder && !isListed && placeholder.text !== value) placeholder.text = value;
    const index = isListed ? [...control.options].findLastIndex((option) => option.value === value) : 0;
    if (control.selectedIndex !== index) control.selectedIndex = index;
  } else if (control.value !== value) {
    const isSelected = document.activeElement === control && control.selectionEnd - control.selectionStart === control.value.length;
    control.value = value;
    if (isSelected) control.select();
  }
}

function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

// Whether a thumb is somewhere that the page has yet to be drawn for. What cannot follow it is then out of sight.
const isAhead = () => "ahead" in document.body.dataset;

function showHand() {
  const box = hand?.to !== undefined && document.querySelector(`.dial input[data-entry=${hand.key}]`);
  if (box) showValue(box, hand.to);
  const isUnheard = hand?.to !== undefined || journal.waiting.some(([, , , , bySlider]) => bySlider);
  const wasAhead = isAhead();
  if (document.body.toggleAttribute("data-ahead", isUnheard || (wasAhead && !isIdle())) !== wasAhead) followThumbs();
}
watch("data-test-script-state", showHand);

function showAll() {
  const { reply, waiting } = journal;
  if (!reply) return;
  const unheard = new Map(waiting.map(([, , key, text]) => [key, text]));
  if (hand?.to !== undefined) unheard.set(hand.key, hand.to);
  const unseen = new Map(Object.entries(reply.refused));
  for (const control of document.querySelectorAll(":is(input, select)[data-entry]")) {
    const key = control.dataset.entry;
    if (key === draft?.key) draft.element = control;
    const value = key === draft?.key ? draft.text : (unheard.get(key) ?? reply.values[key]);
    if (value !== undefined) showValue(control, value);
    const note = control.closest(".box")?.querySelector(".refusal");
    if (!note) continue;
    showText(note, unseen.get(key)?.[1] ?? "");
    control.ariaInvalid = String(unseen.delete(key));
  }
  const notice = document.querySelector("[data-unseen-refusals]");
  if (notice && (isIdle() || !unseen.size)) showText(notice, [...unseen.values()].map((parts) => parts.join(": ")).join(" "));
  for (const box of document.querySelectorAll("form[data-entry] [id]"))
    if (kept.has(box.id) && box.value !== kept.get(box.id)) box.value = kept.get(box.id);
  if (draft?.element.matches("form")) draft.element = document.querySelector(`form[data-entry=${draft.key}]`) ?? draft.element;
  for (const link of document.querySelectorAll("a[data-entry=page]")) {
    const page = link.dataset.text;
    link.search = reply.links[page];
    link.ariaCurrent = page === reply.page ? "page" : null;
  }
  if (focused && !focused.element.isConnected && document.activeElement === document.body)
    document.querySelector(focused.selector)?.focus({ preventScroll: true });
  document.body.dataset.listening = "";
  showHand();
}
addEventListener("bayesapp:heard", showAll);

// Plotly changes the page on every frame of a drag, and adds no control.
const isOurs = ({ target }) => !(target instanceof SVGElement || target.closest(".chart"));
new MutationObserver((changes) => changes.some(isOurs) && showAll()).observe(document.body, { subtree: true, childList: true });

listen("pointerdown", () => (focused = null));
listen("focusin", ({ target }) => {
  const [slider, key] = [sliderKeyAt(target), target.dataset?.entry];
  const twin = ["data-text", "value"].find((name) => target.hasAttribute?.(name));
  const same = twin ? `[${twin}="${CSS.escape(target.getAttribute(twin))}"]` : "";
  const selector = slider ? `.st-key-slider_${slider} input` : key ? `[data-entry=${key}]${same}` : target.closest?.("form [id]") && `#${CSS.escape(target.id)}`;
  focused = selector ? { element: target, selector } : null;
});

// When all is quiet: enter what was typed in a box that has gone, and ask again for any thumb that a late
// reply pulled away from where it was put.
setInterval(() => {
  if (!journal.reply || journal.waiting.length || hand || !isIdle()) return;
  if (draft && !draft.element.isConnected) finish();
  const isAstray = (key) => thumbOf(key) && journal.reply.values[key] && Number(thumbText(key)) !== Number(journal.reply.values[key]);
  if ([...slid].some(isAstray)) record("redraw", "", { place: replaceState });
  slid.clear();
  showAll();
}, 250);
