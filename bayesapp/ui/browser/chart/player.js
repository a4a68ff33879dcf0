// Steps through a figure's frames.

// The first steps are there to be read, and the later ones to be watched.
const pauseAfter = (step) => Math.max(650 * 0.93 ** step, 90);

class Player {
  frames = [];
  frame = 0;

  /** @param {HTMLElement} root @param {() => void} redraw */
  constructor(root, redraw) {
    root.innerHTML = `<button>Play</button><button>Back</button><button>Next</button>
      <input type="range" min="0" aria-label="Step"><p aria-live="polite"></p>`;
    const [play, back, next] = root.querySelectorAll("button");
    this.root = root;
    this.redraw = redraw;
    this.button = play;
    this.scrubber = root.querySelector("input");
    this.controls = [...root.children];
    play.onclick = () => (this.timer ? this.pause() : this.play());
    back.onclick = () => this.pause(this.frame - 1);
    next.onclick = () => this.pause(this.frame + 1);
    this.scrubber.oninput = () => this.pause(Number(this.scrubber.value));
  }

  load(frames = []) {
    if (frames.length !== this.frames.length) this.frame = 0;
    if (!frames.length || !this.frames.length) this.root.replaceChildren(...(frames.length ? this.controls : []));
    this.frames = frames;
    this.root.hidden = !frames.length;
    this.scrubber.max = String(frames.length - 1);
  }

  // A figure's traces and layout, with the present frame laid over them.
  over(figure) {
    const [data, layout] = [[...figure.data], structuredClone(figure.layout)];
    const frame = this.frames[this.frame];
    if (frame) {
      frame.traces.forEach((index, place) => (data[index] = { ...data[index], ...frame.data[place] }));
      for (const [axis, changes] of Object.entries(frame.layout ?? {})) Object.assign(layout[axis], structuredClone(changes));
      this.scrubber.value = String(this.frame);
      this.root.lastElementChild.textContent = frame.name;
    }
    return [data, layout];
  }

  play() {
    const last = this.frames.length - 1;
    this.show(this.frame < last ? this.frame + 1 : 0);
    this.button.textContent = "Pause";
    this.timer = setTimeout(() => (this.frame < last ? this.play() : this.pause()), pauseAfter(this.frame));
  }

  pause(frame = this.frame) {
    clearTimeout(this.timer);
    this.timer = 0;
    this.button.textContent = "Play";
    this.show(frame);
  }

  show(frame) {
    this.frame = Math.max(0, Math.min(frame, this.frames.length - 1));
    this.redraw();
  }
}
