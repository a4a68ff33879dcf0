// A file goes to Python as entries, a piece at a time. So it keeps its turn, and outlasts a lost connection.

const PIECE = 2 ** 19;

function pick(input, file) {
  finish();
  const size = file.size > Number(input.dataset.most) ? 0 : file.size; // Python refuses it by its size alone
  for (let at = 0; at < size; at += PIECE) {
    const [entry, reader] = [record("piece", null, { place: replaceState }), new FileReader()];
    reader.onloadend = () => {
      entry[3] = `${at},${String(reader.result).split(",")[1] ?? ""}`;
      send();
    };
    reader.readAsDataURL(file.slice(at, at + PIECE));
  }
  record("upload", JSON.stringify([file.name, file.size]));
  showProgress();
}

function showProgress() {
  const [note, entry] = [document.querySelector("[data-progress]"), journal.waiting.find(([, , key]) => key === "upload")];
  if (!note) return;
  const [name, size] = entry ? JSON.parse(entry[3]) : [];
  const left = (journal.waiting.filter(([, , key]) => key === "piece").length * PIECE) / (size || 1);
  const isConnected = document.querySelector("[data-test-connection-state=CONNECTED]");
  const state = isConnected ? `is on its way: ${Math.round(100 * Math.max(0, 1 - left))}%.` : "is waiting, because the connection is lost. It will be sent when that is back.";
  showText(note, entry ? `“${name}” ${state}` : "");
}
addEventListener("bayesapp:heard", showProgress);
watch("data-test-connection-state", showProgress);

listen("change", ({ target }) => {
  if (!target.matches("[data-most]") || !target.files.length) return;
  pick(target, target.files[0]);
  target.value = ""; // so that the same file can be given again
});
