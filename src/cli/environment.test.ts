import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/folders.ts";
import { botSettings, readEnvironment } from "./environment.ts";

const clean = "DISCORD_TOKEN=abc.def\nDISCORD_GUILD_ID=12\n";

function read(bytes, variables = {}) {
  const path = join(temporaryFolder(), ".env");
  writeFileSync(path, bytes);
  return botSettings(readEnvironment(variables, path));
}

test.each([
  ["a byte order mark", `\uFEFF${clean}`],
  ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le").swap16()],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["quotes", clean.replace("abc.def", '"abc.def"')],
  ["Bot before the token", clean.replace("abc.def", "Bot abc.def")],
])("a .env with %s reads as a clean one", (_, bytes) => {
  expect(read(bytes)).toEqual({ token: "abc.def", server: "12" });
});

test("the environment wins over the file", () => {
  expect(read(clean, { DISCORD_TOKEN: "ghi.jkl" }).token).toBe("ghi.jkl");
});
