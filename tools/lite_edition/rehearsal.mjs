// node rehearsal.mjs RUNTIME FOLDER: runs rehearsal.py in Pyodide, with the packages in FOLDER.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

globalThis.require = createRequire(import.meta.url); // or Pyodide asks for a package of sockets
process.on("uncaughtException", (error) => {
  console.error(error.message); // Node would bury it under a megabyte of Pyodide's source
  process.exit(1);
});
const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide();
const packages = pyodide.pyimport("sysconfig").get_path("purelib");
pyodide.mountNodeFS(packages, join(folder, packages.replace("/lib/", "")));
pyodide.mountNodeFS("/rehearsal", folder);
pyodide.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
const failure = await pyodide.runPythonAsync("await failure()");
if (failure) throw new Error(failure);
