import type { Money } from "./money.ts";
import type { Scene } from "./scene.ts";
import type { Text } from "./text.ts";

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
}

export type Drawing = { kind: "scene"; scene: Scene; price: Money } | { kind: "charts"; charts: Chart[] };

/** A reply may go out without its picture, so the card's text must hold the same facts. */
export interface Picture {
  drawing: Drawing;
  alt: Text;
}
