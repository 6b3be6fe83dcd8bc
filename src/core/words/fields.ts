import { Refusal } from "../refusal.ts";
import type { Text } from "./text.ts";

/** Reads one field of several, so that a refusal says which. */
export function inField<Value>(label: Text, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("field-refused", { label, reason: error.reason }) : error;
  }
}
