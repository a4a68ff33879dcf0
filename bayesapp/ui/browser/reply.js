// Hands Python's reply to the journal, which may not have loaded yet.
export default function ({ data }) {
  window.bayesappReply = data;
  dispatchEvent(new Event("bayesapp:reply"));
}
