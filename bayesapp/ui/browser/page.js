// An idle page is not run again when its server comes back, and would then lose its next change
// and show data that the new server lacks. So follow the address afresh, as Back does.
window.bayesappReconnect ??= new MutationObserver(([{ target }]) => {
  if (target.dataset.testConnectionState === "CONNECTED") dispatchEvent(new PopStateEvent("popstate"));
});
window.bayesappReconnect.observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });

// The unseen chart that brings plotly.js may be removed in mid-redraw, and Plotly then signals to
// a chart that is gone. Nothing is lost by that, and our own charts are never purged.
addEventListener("unhandledrejection", (event) => {
  if (/\.emit is not a function/.test(event.reason?.message)) event.preventDefault();
});
