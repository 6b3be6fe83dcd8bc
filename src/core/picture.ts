import type { Money } from "./money.ts";
import type { Scene } from "./scene.ts";
import type { Text } from "./words/text.ts";

export interface Series {
  name: Text;
  values: number[];
}

export interface Chart {
  title: Text;
  /** Bars of several series are stacked. */
  marks: "line" | "bars";
  labels: Text[];
  series: Series[];
  /** The values are cents of this currency. */
  currency?: string;
  /** For values that must be read off the grid: what they count, the distance between its lines, and the last line. */
  scale?: { name: Text; step: number; top: number };
}

/** What a teacher would draw on the board. */
export type Figure =
  | { type: "jugs"; jugs: { parts: number; filled: number; label?: Text }[] }
  | { type: "grid"; shaded: number }
  | { type: "cups"; count: number; perRow: number; tag?: Text }
  | { type: "tape"; whole: Text; parts: [Text, Text]; share: number }
  | { type: "tally" | "pictograph"; rows: { label: Text; count: number }[]; key: Text }
  | { type: "line-plot"; counts: number[]; caption: Text };

export type Drawing =
  | { kind: "scene"; scene: Scene; price: Money }
  | { kind: "charts"; charts: Chart[] }
  | { kind: "figure"; figure: Figure };

/** A reply may go out without its picture, so the card's text must hold the same facts. */
export interface Picture {
  drawing: Drawing;
  alt: Text;
  /** The card's text leaves the facts out, so `alt` is shown wherever the picture is not. */
  essential?: boolean;
}
