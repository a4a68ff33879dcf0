// The Copy button. navigator.clipboard needs https, and in a frame the outer page's leave; this command needs neither.
listen("click", ({ target }) => {
  if (!target.matches?.("[data-copy]")) return;
  const code = target.parentElement.querySelector("code");
  const asPlainText = (event) => {
    event.clipboardData.setData("text/plain", code.textContent);
    event.preventDefault();
  };
  getSelection().selectAllChildren(code);
  addEventListener("copy", asPlainText, true);
  target.textContent = document.execCommand("copy") ? "Copied" : "Selected: copy it by hand";
  removeEventListener("copy", asPlainText, true);
  setTimeout(() => (target.textContent = "Copy"), 2500);
});
