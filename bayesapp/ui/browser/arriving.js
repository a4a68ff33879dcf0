// Play: moves the n slider up a step at a time, so that the values arrive one by one.

let arriving = null; // { button, timer }

function stopArriving() {
  if (!arriving) return;
  clearTimeout(arriving.timer);
  arriving.button.textContent = "Play";
  arriving = null;
  letGo();
}

function arrive(key, step, count = 0) {
  if (!thumbOf(key) || step > Number(thumbOf(key).max)) return stopArriving();
  // Where the table has no posterior, each step waits for Python's.
  const isPending = [...charts.values()].some((chart) => chart.row?.pending >= 1);
  if (isPending) letGo();
  else moveThumb(key, step);
  const next = () => arrive(key, step + Number(!isPending), count + Number(!isPending));
  arriving.timer = setTimeout(next, isPending ? 150 : pauseAfter(count));
}

listen("pointerdown keydown popstate", (event) => {
  if (!event.target.closest?.("[data-plays]") && !(event instanceof Reconnected)) stopArriving();
});
listen("click", ({ target: button }) => {
  const key = button.dataset?.plays;
  if (!key || !thumbOf(key)) return;
  if (arriving) return stopArriving();
  const { value, max } = thumbOf(key);
  arriving = { button };
  button.textContent = "Pause";
  arrive(key, value === max ? 0 : Number(value) + 1);
});
