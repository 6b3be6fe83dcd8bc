/** Remembers every result, so the keys must come from a small set. */
export function memo<Keys extends string[], Value>(make: (...keys: Keys) => Value): (...keys: Keys) => Value {
  const made = new Map<string, Value>();
  return (...keys: Keys): Value => {
    const id = keys.join("|");
    if (!made.has(id)) made.set(id, make(...keys));
    return made.get(id) as Value;
  };
}
