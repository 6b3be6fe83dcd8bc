import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The checkout for the sources, and dist/ for the built program, which has its own package.json and data/.
const root = dirname(createRequire(import.meta.url).resolve("lemonade-stand-bot/package.json"));

export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
