// Keeps for later visits what Python asks it to, and sends all of it to a server that has yet to see it.

const STORED = "bayesapp stored ";
const unstored = new Map(); // where the browser forbids storage, things last as long as the page

function store(name, text) {
  try {
    if (text) localStorage.setItem(STORED + name, text);
    else localStorage.removeItem(STORED + name);
  } catch {
    unstored.set(name, text);
  }
}

function allStored() {
  let things = [];
  try {
    things = Object.entries(localStorage).filter(([name]) => name.startsWith(STORED));
  } catch {}
  return Object.fromEntries([...things.map(([name, text]) => [name.slice(STORED.length), text]), ...unstored]);
}

// Learn lists and clears what is stored, so it must hear of what other tabs do.
const changedElsewhere = new Set();
function tellOfOtherTabs() {
  if (!changedElsewhere.size || journal.reply?.page !== "learn" || journal.waiting.length) return;
  const all = allStored();
  const changes = Object.fromEntries([...changedElsewhere].map((name) => [name, all[name] ?? ""]));
  changedElsewhere.clear();
  record("stored_elsewhere", JSON.stringify(changes), { place: replaceState });
}
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(STORED)) changedElsewhere.add(key.slice(STORED.length));
  setTimeout(tellOfOtherTabs, 100); // changes come several at a time
});

// The next person at this computer must not find the boxes filled in.
listen("click", ({ target }) => target.closest?.("[data-forgets]") && kept.clear());

let [recalledBy, lastStored] = ["", ""];
addEventListener("bayesapp:heard", () => {
  const { store: things, recalls, token, applied } = journal.reply;
  // A reply is repeated until the next entry, and must not bring back what another tab has cleared.
  if (lastStored !== (lastStored = JSON.stringify([token, applied, things])))
    for (const [name, text] of Object.entries(things)) store(name, text);
  tellOfOtherTabs();
  if (!recalls || journal.waiting.length || recalledBy === token || !Object.keys(journal.stored()).length) return;
  recalledBy = token;
  record("recall", "", { place: replaceState });
});

journal.stored = () => {
  // It is made here, so that an answer which is sent again to another server is still the same student's.
  if (journal.reply.page === "class" && !allStored().key) store("key", crypto.getRandomValues(new Uint32Array(5)).join("-"));
  return allStored();
};
