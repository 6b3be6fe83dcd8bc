import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";

// Each subset needs a family of its own: fallback happens between families, not within one.
const families = { latin: "Fredoka", "latin-ext": "FredokaExt" };

const require = createRequire(import.meta.url);
for (const [subset, family] of Object.entries(families)) {
  const file = require.resolve(`@fontsource/fredoka/files/fredoka-${subset}-600-normal.woff2`);
  GlobalFonts.registerFromPath(file, family);
}

/** A value for a canvas context's `font`. */
export function font(px: number): string {
  return `600 ${px}px ${Object.values(families).join(", ")}, sans-serif`;
}
