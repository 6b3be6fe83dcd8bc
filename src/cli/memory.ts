import { setFlagsFromString } from "node:v8";

/** Where a machine has memory to spare, V8 lets the heap grow to four times what is in use before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
