// Play: moves the n slider up a step at a time, so that the values arrive one by one.

let arriving = 0; // the timer for the next value

function namePlay() {
  for (const button of document.querySelectorAll("[data-plays]")) showText(button, arriving ? "Pause" : "Play");
}

function stopArriving() {
  if (!arriving) return;
  clearTimeout(arriving);
  arriving = 0;
  namePlay();
  letGo();
}

function arrive(key, step, count = 0) {
  if (!thumbOf(key) || step > Number(thumbOf(key).max)) return stopArriving();
  // Where no table has the posterior, each step waits for Python's.
  const mustWait = isAhead() && ![...charts.values()].some(({ row }) => row && !(row.pending >= 1));
  if (mustWait) letGo();
  else moveThumb(key, step);
  const moved = Number(!mustWait);
  arriving = setTimeout(() => arrive(key, step + moved, count + moved), mustWait ? 150 : pauseAfter(count));
  namePlay();
}

listen("pointerdown keydown popstate", (event) => {
  const isPress = event.target.closest?.("[data-plays]") && ["Enter", " ", undefined].includes(event.key);
  if (!isPress && !(event instanceof Reconnected)) stopArriving();
});
listen("click", ({ target }) => {
  const key = target.dataset?.plays;
  if (!key || !thumbOf(key)) return;
  const { value, max } = thumbOf(key);
  if (arriving) stopArriving();
  else arrive(key, value === max ? 0 : Number(value) + 1);
});
