import type { Canvas } from "@napi-rs/canvas";
import layout from "#data/art/layout.json" with { type: "json" };
import type { Scene } from "../core/scene.ts";
import { Brush } from "./brush.ts";
import { paintCrowd } from "./crowd.ts";
import { blankCanvas } from "./easel.ts";

export type Mood = "delighted" | "happy" | "worried" | "sad" | "bored";

/** Where a tool goes: behind the stand, on or by it, or in front of the crowd's legs. */
type Layer = "behind" | "stand" | "front";

/** An opaque picture of the day. An unknown drink, place, stand or look is drawn as the default one. */
export async function paintScene(day: Scene, words: { price: string; soldOut: string }): Promise<Canvas> {
  const scene = day.portrait ? { ...day, sold: 0, missed: 0, declined: 0, wasted: 0 } : day;
  const canvas = blankCanvas(layout.width, layout.height);
  const brush = new Brush(canvas.getContext("2d"), scene.drink);
  await paintBackdrop(brush, scene);
  await paintRival(brush, scene);
  await paintTools(brush, scene, "behind");
  await paintStand(brush, scene);
  await paintTools(brush, scene, "stand");
  await paintWaste(brush, scene);
  await paintCrowd(brush, scene);
  await paintTools(brush, scene, "front");
  if (scene.look?.mascot) await brush.draw(`mascots/${scene.look.mascot}`, layout.mascot);
  await brush.tile(`weather/${scene.weather}-fall`);
  await paintPrice(brush, scene, words.price);
  if (scene.missed > 0) await brush.sign("signs/sold-out", layout.signs.soldOut, words.soldOut);
  return canvas;
}

/** Small losses beside good sales leave the seller smiling. */
export function sellerMood({ sold, missed, declined, wasted, portrait }: Scene): Mood {
  if (portrait) return "happy";
  if (sold + missed + declined === 0) return "bored";
  if (missed > sold / 4) return "worried";
  if (sold === 0 || wasted > sold / 2 || declined > sold * 2) return "sad";
  return missed + wasted <= sold / 10 && declined <= sold ? "delighted" : "happy";
}

async function paintBackdrop(brush: Brush, scene: Scene): Promise<void> {
  const { context } = brush;
  const { sky, light } = layout.weather[scene.weather];
  const place = known(layout.places, scene.place) ? scene.place : "home";
  const gradient = context.createLinearGradient(0, 0, 0, layout.horizon);
  for (const [stop, colour] of sky.entries()) gradient.addColorStop(stop, colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, layout.width, layout.height);
  await brush.draw(`weather/${scene.weather}`);
  if (layout.places[place].hills) await brush.draw(`seasons/${scene.season}/hills`);
  for (const tree of layout.places[place].trees) await brush.draw(`seasons/${scene.season}/tree`, tree);
  await brush.draw(`places/${place}`);
  await brush.draw(`seasons/${scene.season}/ground`);
  // Only the backdrop is tinted, so that the stand and the people stay bright on a dull day.
  if (light !== null) {
    context.fillStyle = light;
    context.fillRect(0, 0, layout.width, layout.height);
  }
  await brush.draw(`weather/${scene.weather}-ground`);
  // Behind the people, as a leaf can hide a face; and not in rain, where it reads as noise.
  if (scene.weather !== "rain") await brush.tile(`seasons/${scene.season}/fall`);
}

async function paintRival(brush: Brush, { rival, rivalBeaten }: Scene): Promise<void> {
  if (rival === false) return;
  const isNamed = rival !== true && known(layout.rivalFaces, rival);
  const spot = isNamed ? layout.namedRival : layout.rival;
  await brush.draw(isNamed ? `rivals/${rival}` : "extras/rival", spot);
  if (isNamed) await brush.draw(`rivals/faces/${rivalBeaten ? "glum" : layout.rivalFaces[rival]}`, spot);
  if (rivalBeaten) await brush.draw("rivals/gloom", spot);
}

async function paintStand(brush: Brush, scene: Scene): Promise<void> {
  const stand = known(layout.stands, scene.stand) ? scene.stand : "booth";
  await brush.draw(`stands/${stand}-back`);
  const awning = scene.look?.awning ?? "";
  // A chosen awning goes even on a stand that has none of its own.
  if (layout.looks.awnings.includes(awning)) await brush.draw(`awnings/${awning}`);
  else if (layout.stands[stand].awning) await brush.draw("stands/awning");
  await brush.draw("emblem", layout.stands[stand].emblem);
  await brush.draw("seller/body", layout.seller);
  await brush.draw(`stands/${stand}`);
  await brush.draw(`seller/${sellerMood(scene)}`, layout.seller);
  // A sold-out counter is bare.
  if (scene.missed > 0) return;
  await brush.draw("pitcher", layout.pitcher);
  // The spill takes the cups' place.
  if (scene.wasted > 0) return;
  for (const cup of layout.cups) await brush.draw("cup", cup);
}

async function paintPrice(brush: Brush, scene: Scene, price: string): Promise<void> {
  const board = scene.look?.sign ?? "";
  if (!known(layout.looks.signs, board)) return brush.sign("signs/price", layout.signs.price, price);
  return brush.sign(`signs/${board}`, { ...layout.signs.price, ...layout.looks.signs[board] }, price);
}

async function paintTools(brush: Brush, scene: Scene, layer: Layer): Promise<void> {
  for (const [tool, spot] of Object.entries(layout.tools)) {
    if (spot.layer === layer && scene.tools.includes(tool)) await brush.draw(`tools/${tool}`, spot);
  }
}

async function paintWaste(brush: Brush, scene: Scene): Promise<void> {
  if (scene.wasted > 0) await brush.draw("spill");
  for (const spot of layout.leftovers) {
    if (scene.wasted >= spot.from) await brush.draw("pitcher", spot);
  }
}

function known<Table extends object>(table: Table, name: string): name is string & keyof Table {
  return Object.hasOwn(table, name);
}
