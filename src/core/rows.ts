/** Discord fits five buttons in a row. */
export function inRows<Control>(controls: Control[], perRow = 5): Control[][] {
  return Array.from({ length: Math.ceil(controls.length / perRow) }, (_, row) =>
    controls.slice(row * perRow, (row + 1) * perRow),
  );
}
