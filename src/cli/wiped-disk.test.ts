import { expect, test } from "vitest";
import { wipedDiskWarning } from "./wiped-disk.ts";

test.each([
  [{ DYNO: "worker.1" }, "Heroku"],
  [{ DYNO: "worker.1", DATABASE_URL: "sqlite://data/stands.sqlite" }, "Heroku"],
  [{ RENDER: "true" }, "Render"],
  [{ FLY_APP_NAME: "lemonade" }, "Fly.io"],
  [{ FLY_APP_NAME: "lemonade", DATABASE_URL: "sqlite:///data/stands.sqlite" }, undefined],
  [{ DYNO: "worker.1", DATABASE_URL: "postgres://db/stands" }, undefined],
  [{}, undefined],
])("%j is warned of the disk of %s", (environment, platform) => {
  expect(wipedDiskWarning(environment)?.split(" ")[0]).toBe(platform);
});
