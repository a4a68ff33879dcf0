// Numbers what the visitor does, and sends it until Python has applied it. It also keeps the history.

const components = {}; // what Python can mount, by name
const [RESEND_MS, SLOWEST_BYTES_A_MS] = [3000, 50];
const journal = { reply: null, waiting: [], count: 0, sent: 0, dueAt: 0, post: null, isHeld: () => false, stored: () => ({}) };
const isIdle = () => document.querySelector("[data-test-script-state=notRunning][data-test-connection-state=CONNECTED]");

// Each entry gets its place in the history at once, and Streamlit's late writes only fill that place in.
const [pushState, replaceState] = [history.pushState.bind(history), history.replaceState.bind(history)];
history.pushState = history.replaceState = (_state, _title, url) => replaceState(history.state, "", url);
const mark = (number) => ({ entry: `${journal.reply.token}.${number}` });

function record(key, text, { bySlider = false, place = pushState, page = journal.reply.page } = {}) {
  const entry = [++journal.count, page, key, text, bySlider];
  journal.waiting.push(entry);
  place(mark(journal.count), "");
  send();
  return entry;
}

// One batch at a time, between runs. The next then knows which page is open and which messages are still
// cached, and a slow link is not flooded.
function send({ again = false } = {}) {
  const { reply, waiting } = journal;
  document.body.toggleAttribute("data-waiting", waiting.length > 0);
  if (!waiting.length || !isIdle() || journal.isHeld() || (journal.sent > reply.applied && !again)) return;
  const entries = waiting.slice(0, waiting.findIndex(([, , key]) => key === "piece") + 1 || Infinity);
  const [number, , , text] = entries.at(-1);
  if (text === null) return; // a piece of a file that is still being read
  Object.assign(journal, { sent: number, dueAt: Date.now() + RESEND_MS + text.length / SLOWEST_BYTES_A_MS });
  journal.post("sent", { token: reply.token, entries, at: journal.dueAt, ...(reply.recalls && { stored: journal.stored() }) });
}
setInterval(() => send({ again: Date.now() > journal.dueAt }), 250);

function hear(reply) {
  const before = journal.reply;
  journal.reply = reply;
  if (reply.token !== before?.token) {
    Object.assign(journal, { sent: 0, count: Math.max(journal.count, reply.applied) });
    if (!journal.waiting.length) replaceState(mark(reply.applied), "");
  }
  for (const { number, name, text, mime } of reply.downloads) {
    if (!journal.waiting.some((entry) => entry[0] === number)) continue;
    const href = URL.createObjectURL(new Blob([text], { type: mime }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  journal.waiting = journal.waiting.filter(([number]) => number > reply.applied);
  send();
  dispatchEvent(new Event("bayesapp:heard"));
}

// An idle page is not run again when its server comes back. Streamlit runs it on this event.
class Reconnected extends PopStateEvent {}
const watch = (name, react) => new MutationObserver(react).observe(document.body, { subtree: true, attributeFilter: [name] });
watch("data-test-connection-state", ([{ target }]) => {
  if (target.dataset.testConnectionState !== "CONNECTED") return;
  journal.dueAt = 0;
  dispatchEvent(new Reconnected("popstate"));
});
watch("data-test-script-state", () => send());

components.journal = ({ setStateValue, data: [reply] }) => {
  // The journal of a page that has been left can load after the next page's, and nothing listens to it.
  if (reply.token === journal.reply?.token && reply.applied < journal.reply.applied) return;
  journal.post = setStateValue;
  hear(reply);
};
