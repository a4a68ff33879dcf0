// Streamlit's sliders take their direction from the browser's language, but the charts' axes always run to the right.
Object.defineProperty(navigator, "language", { value: "en-US", configurable: true });
dispatchEvent(new Event("languagechange"));
