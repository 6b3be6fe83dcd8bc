import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import layout from "#data/art/layout.json" with { type: "json" };
import type { Scene } from "../core/scene.ts";
import { loadPiece } from "./art.ts";
import { castCrowd } from "./crowd.ts";
import { paintScene, sellerMood } from "./scene.ts";

const PLAIN: Scene = {
  drink: "lemonade",
  weather: "sunny",
  season: "summer",
  place: "home",
  stand: "booth",
  tools: [],
  rival: false,
  sold: 20,
  missed: 0,
  declined: 0,
  wasted: 0,
  variant: 0,
};
const WORDS = { price: "$0.50", soldOut: "SOLD OUT" };

async function pixels(change: Partial<Scene>, words = WORDS): Promise<Uint8ClampedArray> {
  const canvas = await paintScene({ ...PLAIN, ...change }, words);
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
}

async function digest(change: Partial<Scene>, words = WORDS): Promise<string> {
  return createHash("sha1")
    .update(await pixels(change, words))
    .digest("hex");
}

describe("paintScene", () => {
  it("paints an opaque 800x400 picture", async () => {
    const canvas = await paintScene(PLAIN, WORDS);
    expect([canvas.width, canvas.height]).toEqual([800, 400]);
    expect((await pixels({})).every((value, index) => index % 4 !== 3 || value === 255)).toBe(true);
  });

  it("paints the same scene alike, even while painting another", async () => {
    const [first, , second] = await Promise.all([digest({}), digest({ weather: "rain" }), digest({})]);
    expect(second).toBe(first);
  });

  it.each(
    Object.entries({
      drink: ["lemonade", "aguas", "kakigori"],
      weather: ["rain", "cloudy", "sunny", "hot"],
      season: ["spring", "summer", "autumn", "winter"],
      place: ["home", "park", "station", "beach"],
      stand: ["table", "booth", "kiosk"],
      tools: [[], ...Object.keys(layout.tools).map((tool) => [tool])],
      rival: [false, true],
      sold: [0, 1, 5, 20, 200],
      missed: [0, 1, 5, 50],
      declined: [0, 1, 10, 50],
      wasted: [0, 1, 10, 50],
      variant: [0, 1, 2, -1, 2 ** 31],
    }),
  )("shows every %s differently", async (field, values) => {
    const digests = await Promise.all(values.map((value) => digest({ [field]: value })));
    expect(new Set(digests).size).toBe(values.length);
  });

  it("falls back to the plain scene for names with no art", async () => {
    const odd = { drink: "../tea", place: "constructor", stand: "castle", tools: ["anvil"] };
    expect(await digest(odd)).toBe(await digest({}));
  });

  it("shows the sold-out sign only when someone missed out", async () => {
    const german = { ...WORDS, soldOut: "AUSVERKAUFT" };
    expect(await digest({}, german)).toBe(await digest({}));
    expect(await digest({ missed: 1 }, german)).not.toBe(await digest({ missed: 1 }));
  });

  it.each([
    ["price", "$1,000,000.00"],
    ["soldOut", "LEIDER RESTLOS AUSVERKAUFT"],
  ] as const)("keeps a long %s on its sign", async (name, text) => {
    const blank = await pixels({ missed: 1 }, { ...WORDS, [name]: "" });
    const written = await pixels({ missed: 1 }, { ...WORDS, [name]: text });
    const sign = layout.signs[name];
    let reach = 0;
    for (let index = 0; index < blank.length; index++) {
      if (blank[index] !== written[index]) reach = Math.max(reach, Math.abs(((index >> 2) % 800) - sign.x));
    }
    expect(reach).toBeGreaterThan(sign.width / 3);
    expect(reach).toBeLessThanOrEqual(sign.width / 2 + 3);
  });
});

describe("sellerMood", () => {
  it.each([
    ["bored", { sold: 0, wasted: 20 }],
    ["delighted", { missed: 1 }],
    ["happy", { wasted: 5 }],
    ["worried", { missed: 15 }],
    ["sad", { wasted: 30 }],
    ["sad", { sold: 0, declined: 1 }],
  ])("is %s after %o", async (mood, change) => {
    expect(sellerMood({ ...PLAIN, ...change })).toBe(mood);
    expect(await loadPiece("lemonade", `seller/${mood}`)).toBeDefined();
  });
});

describe("castCrowd", () => {
  it("fills every spot on the busiest day, with nobody twice", async () => {
    const crowd = castCrowd({ ...PLAIN, sold: 999, missed: 999, declined: 999 });
    const names = new Set(crowd.map(({ person }) => person.name));
    expect(names.size).toBe(Object.values(layout.crowd).flat().length);
    for (const name of names) expect(await loadPiece("lemonade", `people/${name}`)).toBeDefined();
  });

  it("leaves the street empty when nobody came", () => {
    expect(castCrowd({ ...PLAIN, sold: 0 })).toEqual([]);
  });
});

describe("loadPiece", () => {
  it("shares a piece between drinks unless one overrides it", async () => {
    expect(await loadPiece("aguas", "stands/booth")).toBe(await loadPiece("lemonade", "stands/booth"));
    expect(await loadPiece("aguas", "stands/awning")).not.toBe(await loadPiece("lemonade", "stands/awning"));
  });

  it("drops the piece unused for longest once the cache is full", async () => {
    const stale = await loadPiece("lemonade", "extras/dog");
    const busy = await loadPiece("lemonade", "cup");
    for (let shade = 100; shade < 116; shade++) {
      await loadPiece("lemonade", "places/home", `#${shade}`);
      expect(await loadPiece("lemonade", "cup")).toBe(busy);
    }
    expect((await loadPiece("lemonade", "extras/dog")) === stale).toBe(false);
  });
});
