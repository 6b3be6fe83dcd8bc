import { expect, test } from "vitest";
import { temporaryFolder } from "./support/folders.ts";
import { run } from "./support/wired.ts";

async function play(folder, ...lines) {
  const game = run(["play"], folder);
  game.child.stdin.end(lines.join("\n"));
  expect(await game.exited).toBe(0);
  return game.output;
}

test("a piped day asks again after rubbish, and is there next time", async () => {
  const folder = temporaryFolder();
  const output = await play(
    folder,
    "99",
    "1",
    "lots",
    "50",
    "40",
    "2",
    "5",
    "2",
    "6",
    "3",
    "75c",
    "4",
    "8",
    "5",
  );
  expect(output).toMatch(/Cash +\$100.00.*1\) Buy {2}2\) Recipe {2}3\) Price {2}4\) Make {2}5\) Sell/s);
  expect(output).toMatch(
    /Type a number from 1.*“lots” is not a number.*Bought 50 lemons.*\$6.00.*sold \d+ cup/s,
  );
  expect(await play(folder)).toMatch(/Day 2.*Lemons +10\n/s);
});

test("commands are read as people type them, or refused with the cause", async () => {
  const lines = ["／buy 50 lemons", "/recipe 4 1 7", "/buy lemons:5 lemons:2", "/data remove", "/buy 5²"];
  const output = await play(temporaryFolder(), ...lines, "/dance", "１", "2 packs", "3 lemons", "4 cups");
  expect(output).toMatch(/Bought 50 lemons.*4 lemons, 1 cup of sugar, and 7 cups of water/s);
  expect(output).toMatch(/there twice.*lemons:….*\/data export · \/data delete.*“5²”.*no such command/s);
  expect(output).toMatch(/“2 packs” is not in the unit.*Bought 3 lemons and 4 cups of sugar/s);
});

test("input that ends inside a form changes nothing", async () => {
  const folder = temporaryFolder();
  await play(folder, "1", "50");
  expect(await play(folder, "/price 2", "q")).toMatch(/Cash +\$100.00.*A cup now costs \$2.00/s);
});

test("Ctrl-C ends it cleanly", async () => {
  const game = run(["play"], temporaryFolder());
  await game.printed(/> $/);
  expect(await game.stop("SIGINT")).toBe(0);
  expect(game.output).toContain("Your stand is saved");
});

test.each([
  ["--help", 0, /Usage: lemonade-stand/],
  ["--version", 0, /^\d+\.\d+\.\d+\n$/],
  ["--loud", 1, /Unknown option '--loud'.*Usage/s],
  ["dance", 1, /no command "dance".*Usage/s],
])("lemonade-stand %s", async (argument, code, output) => {
  const program = run([argument], temporaryFolder());
  expect(await program.exited).toBe(code);
  expect(program.output).toMatch(output);
});
