// An idle page is not run again when its server comes back, and would then lose its next change
// and show data that the new server lacks. So follow the address afresh, as Back does.
window.bayesappReconnect ??= new MutationObserver(([{ target }]) => {
  if (target.dataset.testConnectionState === "CONNECTED") dispatchEvent(new PopStateEvent("popstate"));
});
window.bayesappReconnect.observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });
