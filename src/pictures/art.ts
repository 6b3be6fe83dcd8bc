import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { sep } from "node:path";
import { type Image, loadImage } from "@napi-rs/canvas";
import layout from "#data/art/layout.json" with { type: "json" };
import { packagePath } from "../util/files.ts";

/** A rasterised SVG. Its viewBox gives `left` and `top`, so the SVG's own origin is its anchor. */
export interface Piece {
  image: Image;
  left: number;
  top: number;
}

const root = packagePath("data", "art");
const files = new Set(
  readdirSync(root, { recursive: true, encoding: "utf8" }).map((file: string): string =>
    file.replaceAll(sep, "/"),
  ),
);
// Keyed by file, so that drinks share one raster of each piece they do not override.
const cache = new Map<string, { piece: Promise<Piece>; bytes: number }>();
// Room for a few whole scenes; without a limit every added drink or place would cost memory for good.
const cacheBytes = 14_000_000;

/** The drink's own piece, else the shared one, else the default drink's. `colour` fills in currentColor. */
export async function loadPiece(drink: string, name: string, colour?: string): Promise<Piece | undefined> {
  const file = [`${drink}/${name}.svg`, `${name}.svg`, `${layout.defaultDrink}/${name}.svg`].find(
    (candidate: string): boolean => files.has(candidate),
  );
  if (file === undefined) return undefined;
  const key = `${file} ${colour}`;
  const entry = cache.get(key) ?? { piece: rasterise(file, colour), bytes: 0 };
  // Re-inserting keeps the map in order of last use.
  cache.delete(key);
  cache.set(key, entry);
  try {
    const piece = await entry.piece;
    if (entry.bytes === 0) {
      entry.bytes = piece.image.width * piece.image.height * 4;
      trimCache();
    }
    return piece;
  } catch (error) {
    // A failed read may succeed next time.
    cache.delete(key);
    throw error;
  }
}

function trimCache(): void {
  let total = 0;
  for (const [key, { bytes }] of [...cache].reverse()) {
    total += bytes;
    if (total > cacheBytes) cache.delete(key);
  }
}

async function rasterise(file: string, colour: string | undefined): Promise<Piece> {
  const source = await readFile(packagePath("data", "art", file), "utf8");
  const origin = /viewBox="(\S+) (\S+) /.exec(source);
  if (origin === null) throw new Error(`data/art/${file} has no viewBox`);
  const svg = colour === undefined ? source : source.replaceAll("currentColor", colour);
  return { image: await loadImage(Buffer.from(svg)), left: Number(origin[1]), top: Number(origin[2]) };
}
