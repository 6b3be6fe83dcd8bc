import type { Button } from "./view.ts";

/** Discord fits five buttons in a row. */
export function inRows(buttons: Button[], perRow = 5): Button[][] {
  return Array.from({ length: Math.ceil(buttons.length / perRow) }, (_, row) =>
    buttons.slice(row * perRow, (row + 1) * perRow),
  );
}
