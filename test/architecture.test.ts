import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const mayImport = {
  core: [],
  store: ["core"],
  games: ["core"],
  pictures: ["core"],
  app: ["core", "store", "games"],
  commands: ["core", "games", "app"],
  terminal: ["core", "app"],
  discord: ["core", "store", "app", "pictures"],
  web: ["core", "store", "games", "app", "discord", "pictures"],
};

const sources = ["src", "commands"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((path) => /(?<!\.test)\.ts$/.test(path))
  .map((path) => ({ path, code: readFileSync(path, "utf8") }));
const imports = sources.flatMap(({ path, code }) =>
  [...code.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => ({
    from: path,
    to: name.startsWith(".") ? join(dirname(path), name) : name,
  })),
);
const layerOf = (path) => /^(?:src\/)?(\w+)\//.exec(path)?.[1];
const gameOf = (path) => /^src\/games\/(\w+)/.exec(path)?.[1];

test("imports run one way", () => {
  const inside = imports.filter(({ from, to }) => /^(src|commands)\//.test(to) && layerOf(from) in mayImport);
  expect(inside.length).toBeGreaterThan(100);
  expect(
    inside.filter(({ from, to }) => ![layerOf(from), ...mayImport[layerOf(from)]].includes(layerOf(to))),
  ).toEqual([]);
  expect(inside.filter(({ from, to }) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to))).toEqual(
    [],
  );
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
