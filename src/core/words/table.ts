import { say } from "./say.ts";
import type { Text } from "./text.ts";

/** In a fixed-width font, Japanese characters take two columns. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u3000-\u9fff\uff01-\uff60\uffe0-\uffe6]/g)?.length ?? 0);
}

/** Right-aligned columns, for a fixed-width font. The cells hold no player's text. */
export function layOutTable(locale: string, table: Text[][]): string {
  const rows = table.map((row) => row.map((cell) => say(locale, cell)));
  const columnWidth = (column: number): number => Math.max(...rows.map((row) => widthOf(row[column] ?? "")));
  return rows
    .map((row) => row.map((cell, column) => " ".repeat(columnWidth(column) - widthOf(cell)) + cell).join(" "))
    .join("\n");
}
