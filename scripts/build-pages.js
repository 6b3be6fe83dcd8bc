import { existsSync, readdirSync, readFileSync } from "node:fs";
import { copyFile, rm } from "node:fs/promises";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Bundles a folder's page, styles and script into one that any web server can serve. */
async function buildPage(source, outdir, constants = {}) {
  await build({
    entryPoints: ["index.html", "style.css", "main.ts", "icon.svg"].map((file) => `${source}/${file}`),
    outdir,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  // The font's licence has to travel with the font.
  await copyFile(fileURLToPath(import.meta.resolve("@fontsource/fredoka/LICENSE")), `${outdir}/OFL.txt`);
}

/** Each language's Fluent sources. A translation may lack a file. */
function messagesIn(files) {
  return Object.fromEntries(
    readdirSync("data/locales", { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [
        name,
        files
          .map((file) => `data/locales/${name}/${file}`)
          .filter((path) => existsSync(path))
          .map((path) => readFileSync(path, "utf8")),
      ]),
  );
}

/** The SVG sources whose names start with one of `prefixes`, by name. */
function artIn(prefixes) {
  return Object.fromEntries(
    readdirSync("data/art", { recursive: true })
      .map((file) => file.replaceAll(sep, "/"))
      .filter((file) => file.endsWith(".svg") && prefixes.some((prefix) => file.startsWith(prefix)))
      .map((file) => [file.replace(/\.svg$/, ""), readFileSync(`data/art/${file}`, "utf8")]),
  );
}

await rm("dist/pages", { recursive: true, force: true });
await buildPage("src/web/page", "dist/pages");
await copyFile("src/web/teacher/teacher.css", "dist/pages/teacher.css");
await buildPage("src/web/coffee", "dist/pages/coffee", {
  bundledMessages: messagesIn(["coffee.ftl", "arcade.ftl"]),
  bundledArt: artIn(["coffee/", "people/", "poses/", "seller/", "bubbles/sold", "tools/register"]),
});
