// Builds one script in ws_widget/static/ from each folder, so that no code is in two of them.
// A script is CommonJS, and asks for another's file as require("ui/button"). Python joins those
// that a widget or a page needs: see ws_widget/printing/html.py.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const js = dirname(fileURLToPath(import.meta.url));
const folders = [
  ...["ui", "canvas", "game", "editor", "stepper"].map((name) => [name, join(js, name)]),
  ...readdirSync(join(js, "kinds")).flatMap((kind) => [
    [kind, join(js, "kinds", kind)],
    [`${kind}-editor`, join(js, "kinds", kind, "editor")],
  ]),
].filter(([, folder]) => existsSync(folder));

const PREACT = {
  "preact/hooks": "preact/hooks",
  "preact/jsx-runtime": "preact/jsx-runtime",
  "@preact/signals": "preact/signals",
};

/** The name by which a source file is required, if it is in a script's folder. */
function moduleId(path) {
  const [name, folder] =
    folders.findLast(([, at]) => join(path, "/").startsWith(join(at, "/"))) ?? [];
  return name && [name, ...path.slice(folder.length).split(/[\\/]/).slice(1)].join("/");
}

/** Leaves the other scripts out. */
const linker = (name) => ({
  name: "linker",
  setup({ onResolve }) {
    onResolve({ filter: /^(preact|@preact)/ }, ({ path }) => ({
      path: PREACT[path] ?? path,
      external: true,
    }));
    onResolve({ filter: /^\.\.?(\/[\w./-]*)?$/ }, ({ path, resolveDir }) => {
      const id = /\.\w+$/.test(path) ? undefined : moduleId(resolve(resolveDir, path));
      return id && id.split("/")[0] !== name ? { path: id, external: true } : undefined;
    });
  },
});

/** Styles travel inside the script, so they also reach a shadow root and a standalone page. */
const styles = {
  name: "styles",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

function script(name, resolveDir, lines, plugins) {
  return build({
    stdin: { contents: lines.join("\n"), resolveDir },
    outfile: join(js, "..", "ws_widget", "static", `${name}.js`),
    bundle: true,
    minify: true,
    format: "cjs",
    target: "es2022",
    charset: "utf8",
    plugins,
  });
}

/** Exports each file of a folder as "./name", and what its index exports as its own. */
function exportsOf(name, folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file))
    .map((file) => file.replace(/\.tsx?$/, "").replaceAll("\\", "/"))
    .filter((file) => moduleId(join(folder, file)).split("/")[0] === name)
    .sort()
    .flatMap((file) => [
      `export * as "./${file}" from "./${file}";`,
      file === "index" ? 'export * from "./index";' : "",
    ]);
}

const licence = readFileSync(join(js, "..", "node_modules", "preact", "LICENSE"), "utf8");
await Promise.all([
  script("preact", js, [
    `/*! Preact and its signals.\n${licence}*/`,
    'export * from "preact";',
    ...Object.entries(PREACT).map(([from, id]) => `export * as ".${id.slice(6)}" from "${from}";`),
  ]),
  ...folders.map(([name, folder]) =>
    script(name, folder, exportsOf(name, folder), [linker(name), styles]),
  ),
]);
