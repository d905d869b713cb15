// Runs Python in Pyodide:  node pyodide.mjs CODE FOLDER...   The folders go on sys.path.
import { loadPyodide } from "pyodide";

const [code, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const [index, root] of folders.entries()) {
  pyodide.mountNodeFS(`/packages/${index}`, root);
  pyodide.runPython(`import sys; sys.path.append("/packages/${index}")`);
}
try {
  pyodide.runPython(`import sys; sys.dont_write_bytecode = True\n${code}`);
} catch (error) {
  // Left alone, Node would print the whole of Pyodide's minified source with it.
  console.error(error.message);
  process.exitCode = 1;
}
