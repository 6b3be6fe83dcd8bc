import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const mayImport = {
  util: [],
  core: ["util"],
  store: ["util", "core"],
  games: ["util", "core"],
  pictures: ["util", "core"],
  app: ["util", "core", "store", "games"],
  commands: ["util", "core", "games", "app"],
  terminal: ["util", "core", "app"],
  discord: ["util", "core", "store", "app", "pictures"],
  web: ["util", "core", "store", "games", "app", "discord", "pictures"],
  cli: ["util", "store", "app", "commands", "terminal", "discord", "web"],
};

const sources = ["src", "commands"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((path) => /(?<!\.test)\.ts$/.test(path))
  .map((path) => ({ path, code: readFileSync(path, "utf8") }));
const imports = sources.flatMap(({ path, code }) =>
  [...code.matchAll(/(?:from |import[ (])"([^"]+)"/g)].map(([, name]) => ({
    from: path,
    to: name.startsWith(".") ? join(dirname(path), name) : name,
  })),
);
const inside = imports.filter(({ to }) => /^(src|commands)\//.test(to));
const layerOf = (path) => /^(?:src\/)?(\w+)/.exec(path)[1];
const gameOf = (path) => /^src\/games\/(\w+)/.exec(path)?.[1];

test("every file is in a room, and imports run one way", () => {
  expect(sources.filter(({ path }) => !(layerOf(path) in mayImport)).map(({ path }) => path)).toEqual([]);
  expect(inside.length).toBeGreaterThan(100);
  expect(
    inside.filter(({ from, to }) => ![layerOf(from), ...mayImport[layerOf(from)]].includes(layerOf(to))),
  ).toEqual([]);
});

test("a game imports no other, but only what the stands share", () => {
  const crossings = inside.filter(
    ({ from, to }) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to),
  );
  expect(new Set(crossings.map(({ to }) => gameOf(to)))).toEqual(new Set(["stand"]));
});

test("only src/discord knows discord.js", () => {
  const users = imports.filter(({ to }) => /^@?discord\.?js/.test(to)).map(({ from }) => layerOf(from));
  expect(new Set(users)).toEqual(new Set(["discord"]));
});

test("the rules read neither the clock nor Math.random", () => {
  const impure = sources.filter(
    ({ path, code }) => gameOf(path) && /Math\.random|Date\.now|new Date\(\)/.test(code),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});
