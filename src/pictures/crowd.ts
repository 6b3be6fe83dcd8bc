import layout from "#data/art/layout.json" with { type: "json" };
import type { Scene } from "../core/scene.ts";
import type { Brush, Spot } from "./brush.ts";

const GROUPS = ["sold", "missed", "declined"] as const;

export interface Customer {
  group: (typeof GROUPS)[number];
  /** Position within the group, which varies the pose. */
  rank: number;
  person: (typeof layout.people)[number];
  spot: Spot;
}

/** Who stands where, back to front. A spot fills once its group's count reaches its `from`. */
export function castCrowd(scene: Scene): Customer[] {
  const waiting = [...layout.people];
  const crowd: Customer[] = [];
  let seed = scene.variant >>> 0;
  for (const group of GROUPS) {
    for (const [rank, { from, x, y, scale }] of layout.crowd[group].entries()) {
      if (scene[group] < from) continue;
      // An integer hash, so that consecutive variants get unrelated crowds.
      seed = Math.imul(seed ^ (seed >>> 15) ^ 0x9e3779b9, 0x85ebca6b) >>> 0;
      const [person] = waiting.splice((seed >>> 8) % waiting.length, 1);
      if (person === undefined) continue;
      // A child at true height would vanish behind the front row.
      const height = y < layout.frontRow ? 1 : person.scale;
      const spot = { x, y, scale: scale * height, mirrored: group === "missed" };
      crowd.push({ group, rank, person, spot });
    }
  }
  return crowd.sort((a: Customer, b: Customer): number => a.spot.y - b.spot.y);
}

export async function paintCrowd(brush: Brush, scene: Scene): Promise<void> {
  const crowd = castCrowd(scene);
  // Umbrellas go behind everyone, or the front row's would hide the back row's faces.
  if (scene.weather === "rain") {
    for (const [index, { spot }] of crowd.entries()) {
      await brush.draw("extras/umbrella", spot, layout.umbrellas[index % layout.umbrellas.length]);
    }
  }
  for (const customer of crowd) {
    await brush.at(customer.spot, (): Promise<void> => paintCustomer(brush, scene, customer));
  }
  if (scene.sold >= layout.dog.from) await brush.draw("extras/dog", layout.dog);
  const lift = scene.weather === "rain" ? layout.bubble.aboveUmbrella : layout.bubble.aboveHead;
  for (const group of GROUPS) {
    // The rearmost speaks for the group, so that the bubble covers none of its faces.
    const speaker = crowd.find((customer: Customer): boolean => customer.group === group);
    if (speaker === undefined) continue;
    const { x, y, scale } = speaker.spot;
    const spot = { x, y: y - lift * scale, scale: 1 };
    // Leaning left keeps this bubble off the rival's stand.
    if (group === "declined") spot.x -= layout.bubble.lean;
    await brush.draw(`bubbles/${group}`, spot);
  }
}

async function paintCustomer(brush: Brush, scene: Scene, { group, rank, person }: Customer): Promise<void> {
  const cold = scene.season === "winter";
  const pose = group === "sold" && rank % 2 === 1 ? "waving" : group;
  await brush.draw(`people/${person.name}`);
  if (cold) await brush.draw("extras/scarf");
  await brush.draw(`poses/${pose}`, undefined, cold ? person.sleeve : person.skin);
  if (group === "sold") await brush.draw("cup", layout.hand);
}
