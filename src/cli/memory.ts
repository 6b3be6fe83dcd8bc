import { setFlagsFromString } from "node:v8";

/** Where a machine has memory to spare, V8 takes it, though the host may allow the bot only 256 MB. */
export function keepHeapSmall(): void {
  // The heap would grow to four times what is in use before it is collected.
  setFlagsFromString("--heap-growing-percent=30");
  // The space for new objects would double under load.
  setFlagsFromString("--semi-space-growth-factor=1");
}
