// Turns typing, clicks, drags and Back into entries, in the order in which they happened.

let draft = null; // the box that is being typed in: { key, text, element, page }
let hand = null; // the slider that is being moved: { key, from, to, isStirred, byKey }
let isPressed = false;
let isReturning = false; // Back or Forward has just been pressed
const UNTIL_IT_SHOWS_MS = 100;
const slid = new Set(); // sliders whose thumbs have yet to be checked against Python's values
const kept = new Map(); // the text of boxes that Python does not fill, by their ids

const listen = (types, listener) => types.split(" ").forEach((type) => addEventListener(type, listener, true));
const controlAt = (element) => element.closest?.("[data-entry]");
const sliderKeyAt = (element) => element.closest?.("[class*=st-key-slider_]")?.className.match(/st-key-slider_(\w+)/)[1];
const thumbOf = (key) => document.querySelector(`.st-key-slider_${key} input[type=range]`);
const thumbText = (key) => thumbOf(key)?.ariaValueText?.replaceAll(",", "");
const formText = (form) => JSON.stringify(Object.fromEntries(new FormData(form)));
const isTyped = (element) => element.matches("textarea, input[type=text]");

function enter(key, text) {
  finish();
  record(key, text);
}

// Whatever was begun comes before whatever is done next.
function finish() {
  letGo();
  const typed = draft;
  draft = null;
  if (typed) record(typed.key, typed.text, { page: typed.page });
}

function letGo() {
  watchThumb();
  const moved = hand;
  hand = null;
  if (moved?.to === undefined) return;
  slid.add(moved.key);
  record(moved.key, moved.to, { bySlider: true });
}

// Python moves thumbs too, so only a change that follows the hand counts.
function watchThumb() {
  const text = hand && thumbText(hand.key);
  if (!text || text === hand.from) return;
  Object.assign(hand, { from: text }, hand.isStirred && { to: text, isStirred: false });
  showHand();
}
watch("aria-valuetext", watchThumb);

journal.isHeld = () => hand?.byKey || isReturning;

listen("pointerdown keydown input", (event) => {
  const key = sliderKeyAt(event.target);
  if (!key || (event.type === "keydown" && !/^(Arrow|Page|Home|End)/.test(event.key))) return;
  if (hand?.key !== key || hand.isReleased) {
    finish();
    hand = { key, from: thumbText(key), byKey: event.type === "keydown" };
  }
  hand.isStirred = true;
});
listen("pointermove", () => hand && !hand.byKey && !hand.isReleased && (hand.isStirred = true));
listen("pointerdown pointerup pointercancel", ({ type }) => (isPressed = type === "pointerdown"));
listen("pointerup pointercancel keyup change blur", ({ type, target }) => {
  const released = hand;
  // A screen reader moves a slider with a change alone.
  const isRelease = { keyup: hand?.byKey, change: target.type === "range", blur: target === window }[type] ?? true;
  if (!released || !isRelease) return;
  released.isReleased = true;
  requestAnimationFrame(() => setTimeout(() => hand === released && letGo())); // once the thumb has come to rest
});

listen("input", ({ target }) => {
  const control = controlAt(target);
  if (!control || !isTyped(target)) return;
  const isForm = control.matches("form");
  if (isForm) kept.set(target.id, target.value);
  if (isForm && !("whenLeft" in control.dataset)) return;
  if (draft?.key !== control.dataset.entry) finish();
  draft = { key: control.dataset.entry, text: isForm ? formText(control) : target.value, element: control, page: draft?.page ?? journal.reply?.page };
});

listen("keydown", ({ key, target, isComposing }) => {
  if (["Enter", "Tab"].includes(key) && !isComposing && target === draft?.element) finish();
});

// Under a press it waits for the click, which a message that moved the page could otherwise make miss.
listen("focusout", ({ target, relatedTarget }) => {
  const left = draft;
  if (isPressed || !left?.element.contains(target) || left.element.contains(relatedTarget)) return;
  setTimeout(() => draft === left && target.isConnected && finish());
});

listen("click", (event) => {
  const control = controlAt(event.target);
  if (draft && control !== draft.element) finish();
  if (!control?.matches("a, button") || (control.matches("a") && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  event.preventDefault();
  enter(control.dataset.entry, control.dataset.text);
});

listen("change", ({ target }) => {
  if (target.matches("[data-entry]") && !isTyped(target))
    enter(target.dataset.entry, target.type === "checkbox" && !target.checked ? "" : target.value);
});

listen("submit", (event) => {
  const form = controlAt(event.target);
  if (!form) return;
  event.preventDefault();
  if (draft?.element === form) draft = null;
  enter(form.dataset.entry, formText(form));
});

listen("popstate", (event) => {
  if (event instanceof Reconnected || !journal.reply) return;
  // Streamlit has heard it first and asked for a run, which a request of ours must not cross.
  isReturning = true;
  setTimeout(() => {
    isReturning = false;
    send();
  }, UNTIL_IT_SHOWS_MS);
  draft = hand = null;
  const entry = event.state?.entry ?? "";
  record("go", `${held(entry) ?? location.pathname + location.search}#${entry}`, { place: replaceState });
});
