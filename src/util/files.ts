import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Found through the package's own name, so that it is the same from src/ and from dist/.
const root = dirname(createRequire(import.meta.url).resolve("lemonade-stand-bot/package.json"));

export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
