export function unique<Item>(...lists: Item[][]): Item[] {
  return [...new Set(lists.flat() as Item[])];
}
