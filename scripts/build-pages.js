import { rm } from "node:fs/promises";
import { build } from "esbuild";

/** Bundles a folder's page, styles and script into one that any web server can serve. */
function buildPage(source, outdir) {
  return build({
    entryPoints: ["index.html", "style.css", "main.ts", "icon.svg"].map((file) => `${source}/${file}`),
    outdir,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  });
}

await rm("dist/pages", { recursive: true, force: true });
await buildPage("src/web/page", "dist/pages");
