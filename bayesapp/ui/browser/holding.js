// Keeps in the tab what Python asks it to, and hands back the values that an address needs.

const HELD = "bayesapp ";
let offered = "";

// A browser may forbid storage, as it does in some frames. The page then says that the values are not here.
function inStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
const held = (name) => inStorage((store) => store.getItem(HELD + name));

// Where there is no room, the largest of the earlier things make way.
function hold(name, text) {
  const sizes = inStorage((store) => Object.keys(store).filter((key) => key.startsWith(HELD)).map((key) => [key, store[key].length]));
  for (const [largest] of [...(sizes ?? []).sort((a, b) => b[1] - a[1]), []]) {
    if (inStorage((store) => store.setItem(HELD + name, text) ?? true) || !largest) return;
    sessionStorage.removeItem(largest);
  }
}

addEventListener("bayesapp:heard", () => {
  const { hold: things, wants, token } = journal.reply;
  for (const [name, text] of Object.entries(things)) if (held(name) !== text) hold(name, text);
  if (journal.waiting.length || offered === (offered = wants && `${token} ${wants}`)) return;
  // The first few of some values are held as the name of them all.
  if (wants && held(wants)) record("restore", held(held(wants)) ?? held(wants), { place: replaceState });
});
