// What JupyterLab asks of a prebuilt extension: a container with `init` and `get`.
{
  const here = document.currentScript.src;
  let shared;

  // One of JupyterLab's own packages, which it shares with every extension.
  const borrow = async (name) => (await Object.values(shared[name])[0].get())();

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["puzzlelib-lite"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      // The page of the whole of JupyterLab has no bar, and wants only the server.
      const names = document.getElementById("pz-bar") ? ["server.js", "lesson.js"] : ["server.js"];
      const load = async (name) => (await import(new URL(name, here))).plugins(borrow);
      const plugins = (await Promise.all(names.map(load))).flat();
      return () => ({ __esModule: true, default: plugins });
    },
  };
}
