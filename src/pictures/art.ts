import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { sep } from "node:path";
import { type Image, loadImage } from "@napi-rs/canvas";
import layout from "#data/art/layout.json" with { type: "json" };
import { packagePath } from "../core/files.ts";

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
const cache = new Map<string, Promise<Piece>>();

/** The drink's own piece, else the shared one, else the default drink's. `colour` fills in currentColor. */
export async function loadPiece(drink: string, name: string, colour?: string): Promise<Piece | undefined> {
  const file = [`${drink}/${name}.svg`, `${name}.svg`, `${layout.defaultDrink}/${name}.svg`].find(
    (candidate: string): boolean => files.has(candidate),
  );
  if (file === undefined) return undefined;
  const key = `${file} ${colour}`;
  let piece = cache.get(key);
  if (piece === undefined) {
    piece = rasterise(file, colour);
    cache.set(key, piece);
    // A failed read may succeed next time.
    piece.catch((): boolean => cache.delete(key));
  }
  return piece;
}

async function rasterise(file: string, colour: string | undefined): Promise<Piece> {
  const source = await readFile(packagePath("data", "art", file), "utf8");
  const origin = /viewBox="(\S+) (\S+) /.exec(source);
  if (origin === null) throw new Error(`data/art/${file} has no viewBox`);
  const svg = colour === undefined ? source : source.replaceAll("currentColor", colour);
  return { image: await loadImage(Buffer.from(svg)), left: Number(origin[1]), top: Number(origin[2]) };
}
