// A proxy may serve the applet under a path that the server does not know. Share then needs to be told.
watch("data-test-script-state", () => {
  const assumed = document.querySelector("[data-home]")?.dataset.home;
  // Community Cloud shows an app in a frame at /~/+/ under its public address.
  const home = new URL(".", location.href).pathname.replace("/~/+/", "/");
  if (assumed && assumed !== home && !journal.waiting.length && journal.reply.values.share_home !== home)
    record("share_home", home, { place: replaceState });
});
