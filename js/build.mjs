// Bundles each widget into ws_widget/static/. `node js/build.mjs sudoku` builds just that one.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const games = readdirSync(new URL("kinds", import.meta.url));
const folders = {
  editor: "editor",
  stepper: "stepper",
  ...Object.fromEntries(games.map((kind) => [kind, `kinds/${kind}`])),
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(folders);

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: Object.fromEntries(names.map((name) => [name, `js/${folders[name]}/index.ts`])),
  outdir: "ws_widget/static",
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  // Styles travel inside the script, so they also reach a shadow root and a standalone page.
  loader: { ".css": "text" },
});
