import { defineConfig } from "vitest/config";

const shared = { testTimeout: 60_000, hookTimeout: 60_000, setupFiles: ["test/support/setup.ts"] };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "node", include: ["src/**/*.test.ts", "test/*.test.ts"] } },
      { test: { ...shared, name: "postgres", include: ["test/postgres/*.test.ts"] } },
      { test: { ...shared, name: "hosting", include: ["test/hosting/*.test.ts"], testTimeout: 1_200_000 } },
      { test: { ...shared, name: "browser", include: ["test/browser/*.test.ts"] } },
    ],
  },
});
