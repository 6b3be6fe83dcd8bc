import { defineConfig } from "vitest/config";

/** Loading the game takes seconds, so all files share its modules but these, which replace some. */
const isolated = ["test/{overload,pictures,street-overflow}.test.ts", "src/games/town/content.test.ts"];

const shared = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  restoreMocks: true,
  setupFiles: ["test/support/setup.ts"],
};

export default defineConfig({
  test: {
    // Most tests wait on a socket or a disk, so one core need not be left free.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...shared,
          name: "node",
          include: ["src/**/*.test.ts", "test/*.test.ts"],
          exclude: isolated,
          isolate: false,
        },
      },
      { test: { ...shared, name: "node-isolated", include: isolated } },
      { test: { ...shared, name: "postgres", include: ["test/postgres/*.test.ts"] } },
      { test: { ...shared, name: "hosting", include: ["test/hosting/*.test.ts"], testTimeout: 1_200_000 } },
      { test: { ...shared, name: "browser", include: ["test/browser/*.test.ts"] } },
    ],
  },
});
