// Brings a new problem, reply, solution or message into view, and marks the answer that a message refuses.
{
  const AT_REST_MS = 120;
  let [seen, timer] = [[], 0];

  const reveal = () => {
    if (!isIdle()) return;
    const refused = document.querySelector("[data-refuses]")?.getAttribute("data-refuses");
    for (const box of document.querySelectorAll(".st-key-sheet form input[type=text]"))
      box.ariaInvalid = String(box.getAttribute("name") === refused);
    const messages = [...document.querySelectorAll(".reply, .news"), ...document.querySelectorAll(".posed")];
    const fresh = messages.find((message) => !seen.includes(message.textContent));
    seen = messages.map((message) => message.textContent);
    // A page that has just opened starts at its top, and one that is being worked on stays under the hand.
    if (journal.count && !draft && !hand && !isPressed) fresh?.scrollIntoView({ block: "nearest" });
  };
  const revealSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(reveal, AT_REST_MS);
  };
  watch("data-test-script-state", revealSoon);
  new MutationObserver(revealSoon).observe(document.body, { subtree: true, childList: true });
}
