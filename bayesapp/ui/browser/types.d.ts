// What Python sends, for the type checker. The scripts are joined into one, so they share their names.

/** The numbers for one step of a slider, by the names of their columns, and `shapes`. */
type Row = Record<string, any>;
type Ranges = Record<string, number[]>;
type Numbers = number[] | Float64Array;

/** docs/architecture.md says what each part means. */
interface Meta {
  role?: "curve" | "stretched" | "shaded" | "stems" | "level" | "crowd";
  count_of?: number;
  places?: Numbers;
  widths?: Numbers;
  follows?: string;
  at?: number;
  width?: number;
  between?: string[];
  x?: string[];
  when?: string;
  unless?: string;
  area?: string;
  least?: number;
  count?: string;
  id?: string;
  given?: boolean;
  keeps?: boolean;
  towers?: boolean;
  label?: string;
  rank?: number;
  ink?: string;
  major?: boolean;
  minor?: boolean;
  unlisted?: boolean;
}

interface Trace {
  x: Numbers;
  y: Numbers;
  name?: string;
  mode?: string;
  fill?: string;
  xaxis?: string;
  yaxis?: string;
  visible?: boolean;
  showlegend?: boolean;
  isPending?: boolean;
  line?: { color?: string; width?: number };
  marker?: { color?: string; size?: number; opacity?: number[] };
  meta?: Meta;
}

interface Handle {
  moves: string;
  on: string;
  widths?: number;
}

interface Figure {
  data: Trace[];
  layout: Record<string, any>;
  frames?: unknown[];
  handles?: Handle[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A pair of axes on screen. `x` and `y` give pixels from its corner. */
interface Panel extends Box {
  x(value: number): number;
  y(value: number): number;
  axis: { range: number[] };
}

declare const Plotly: {
  react(plot: HTMLElement, data: Trace[], layout: object, config: object): void;
  downloadImage(figure: { data: Trace[]; layout: object }, options: object): void;
};
interface Window {
  Plotly?: typeof Plotly;
}

// A selector names the kind of element that it finds, which the checker cannot see.
type Found = HTMLElement & Partial<Omit<HTMLInputElement & HTMLAnchorElement, keyof HTMLElement>>;
interface ParentNode {
  querySelector(selectors: string): Found;
  querySelectorAll(selectors: string): NodeListOf<Found>;
}
