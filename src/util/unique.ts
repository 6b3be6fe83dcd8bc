export function unique<Item>(...lists: Item[][]): Item[] {
  return [...new Set(([] as Item[]).concat(...lists))];
}
