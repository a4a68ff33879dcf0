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

let recalledBy = "";
addEventListener("bayesapp:heard", () => {
  const { store: things, recalls, token } = journal.reply;
  for (const [name, text] of Object.entries(things)) store(name, text);
  if (!recalls || journal.waiting.length || recalledBy === token || !Object.keys(journal.stored()).length) return;
  recalledBy = token;
  record("recall", "", { place: replaceState });
});

journal.stored = () => {
  // It is made here, so that an answer which is sent again to another server is still the same student's.
  if (journal.reply.page === "class" && !allStored().key) store("key", crypto.getRandomValues(new Uint32Array(5)).join("-"));
  return allStored();
};
