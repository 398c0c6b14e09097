// In Pyodide's place, in a kernel's worker. It starts Python as soon as it is imported.
import { loadPyodide as loadRuntime } from "./pyodide.mjs";

const HERE = new URL(".", import.meta.url).href;
const CHOICE = "puzzlelib-course.json"; // of lessons and solutions

const download = async (name) => {
  const response = await fetch(HERE + name, { cache: "no-cache" }); // never an earlier site's
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

const start = async () => {
  const [pyodide, packages, choice] = await Promise.all([
    loadRuntime(),
    download("start.zip.xz"),
    download(`../files/${CHOICE}`),
  ]);
  const archive = pyodide.pyimport("lzma").decompress(pyodide.toPy(packages));
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  pyodide.unpackArchive(archive.toJs(), "zip", { extractDir });
  archive.destroy();
  pyodide.FS.writeFile(`/${CHOICE}`, choice); // for a window that has no drive
  pyodide.pyimport("puzzlelib_startup").start(HERE);
  return pyodide;
};

const started = start();
started.catch(() => {}); // whoever asks for Python is told

export const loadPyodide = async ({ stdout, stderr }) => {
  const pyodide = await started;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
};
