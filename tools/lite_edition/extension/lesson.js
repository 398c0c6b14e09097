// Opens the one document that the address names. Another lesson is another page, so a reload and
// Back work as on any site, and a lesson's kernel ends when the lesson is left.
import {
  addressOf,
  ask,
  enable,
  IN_JUPYTERLAB,
  isDocument,
  nameThePage,
  say,
  theme,
} from "./bar.js";
import { Copies } from "./copies.js";
import { showFiles } from "./files.js";
import { firstInSight, keepPlace, linkByAddress } from "./place.js";
import { runOpening, whenFilesAreServed, whenStarted } from "./python.js";
import { nameTheCells } from "./roles.js";
import { claim, keepSaved, recoverDraft, save } from "./saving.js";

const COMMANDS = {
  run: "notebook:run-cell-and-select-next",
  stop: "notebook:restart-kernel",
  "restart-and-run": "notebook:restart-run-all",
  "add-cell": "notebook:insert-cell-below",
  "skip-predictions": "puzzlelib:skip-predictions",
  "ask-again": "puzzlelib:ask-again",
  download: "docmanager:download",
};

async function open(app, services) {
  const { contents } = app.serviceManager;
  const copies = new Copies(contents);
  enable("files", () => showFiles(copies));
  const asked = new URLSearchParams(location.search).get("path");
  if (!asked) {
    say("ready", "");
    return showFiles(copies);
  }
  if (!isDocument(asked)) return location.replace(addressOf(asked, IN_JUPYTERLAB));

  claim(asked);
  await recoverDraft(contents, asked);
  const path = await copies.settle(asked);
  if (!(await copies.has(path))) {
    say("ready", "");
    return showFiles(copies, `There is no “${path}” on this site, or in this browser.`);
  }
  claim(path);
  history.replaceState(history.state, "", addressOf(path) + location.hash);
  nameThePage(path);
  if (path.endsWith(".ipynb")) return openNotebook(app, services, copies, path);
  await show(app, path, "Markdown Preview");
  say("ready", "");
}

async function show(app, path, factory) {
  await app.restored;
  new ResizeObserver(() => app.shell.update()).observe(app.shell.node); // a notice takes room
  const panel = await app.commands.execute("docmanager:open", { path, factory });
  panel.toolbar.hide();
  await panel.context.ready;
  giveFocus(app.shell, panel);
  return panel;
}

// JupyterLab hides itself for a frame when its theme arrives. What opens then cannot take the
// focus, and without it there is no current document for keys and commands to act on.
function giveFocus(shell, panel) {
  if (shell.isHidden) requestAnimationFrame(() => giveFocus(shell, panel));
  else if (shell.currentWidget !== panel) panel.activate();
}

async function openNotebook(app, services, copies, path) {
  await whenFilesAreServed(services.serviceWorker); // since the notebook starts its kernel
  const panel = await show(app, path, "Notebook");
  keepSaved(panel.context);
  keepPlace(panel.content, path);
  nameTheCells(panel.content);
  await panel.sessionContext.ready; // until then, no cell can be run
  say("starting", "Starting Python, which takes longest on a first visit. You can read on.");
  for (const [name, command] of Object.entries(COMMANDS)) {
    enable(name, () => {
      panel.content.node.focus({ preventScroll: true }); // a command acts on what has the focus
      app.commands.execute(command);
    });
  }
  enableRunAll(app, panel, services.runCells);
  const shipped = await copies.shipped(path);
  if (shipped) panel.node.addEventListener("dblclick", keepProseShut, true);
  offerVersions(copies, panel.model, path);
  const { sessionContext } = panel;
  const started = whenStarted(sessionContext, services.kernels);
  await runOpening(panel, shipped, started, services.executionScheduled);
}

// JupyterLab's own command would leave the reader at the foot of the lesson.
function enableRunAll(app, { content, sessionContext }, runCells) {
  let hasRun = false;
  const runAll = () => {
    hasRun = true;
    content.activeCellIndex = firstInSight(content); // to which JupyterLab will scroll
    content.activate();
    runCells(content, content.widgets, sessionContext);
  };
  sessionContext.statusChanged.connect((_, status) => {
    if (status === "restarting") hasRun = false;
  });
  enable("run-all", runAll);
  enable("slides", () => {
    if (!hasRun) runAll(); // a slide has no bar to bring its board to life
    app.commands.execute("puzzlelib:present");
  });
}

// A double click selects a word. JupyterLab would put the paragraph's source in its place.
function keepProseShut(event) {
  if (event.target.closest(".jp-MarkdownOutput")) event.stopPropagation();
}

async function offerVersions(copies, model, path) {
  const go = (to) => () => location.assign(addressOf(to));
  const startAfresh = async () => {
    await save();
    await copies.setAside(path);
    history.replaceState({ place: {} }, ""); // to begin at the top
    location.reload();
  };
  const { current, isOutdated, earlier, keep } = await copies.standing(path, model);
  if (current === path) enable("afresh", startAfresh);
  if (current && current !== path) {
    ask("This is your earlier copy of a lesson.", { "Open the current lesson": go(current) });
  } else if (isOutdated) {
    ask("This lesson has a new version. If you take it, your copy is kept under another name.", {
      "Take the new version": startAfresh,
      "Keep mine": keep,
    });
  } else if (earlier) {
    ask(`Your earlier work on this lesson is kept as ${earlier}.`, { "Open it": go(earlier) });
  }
}

async function followTheSite(registry) {
  const settings = await registry.load("@jupyterlab/apputils-extension:themes");
  const set = (key, value) => settings.composite[key] === value || settings.set(key, value);
  if (theme) await set("theme", theme === "dark" ? "JupyterLab Dark" : "JupyterLab Light");
  await set("adaptive-theme", !theme);
}

export async function plugins(borrow) {
  const { NotebookActions } = await borrow("@jupyterlab/notebook");
  const { ISettingRegistry } = await borrow("@jupyterlab/settingregistry");
  const { IStateDB, StateDB } = await borrow("@jupyterlab/statedb");
  const { IServiceWorkerManager } = await borrow("@jupyterlite/apputils");
  const { IKernelClient } = await borrow("@jupyterlite/services");
  const activate = (app, serviceWorker, kernels) => {
    linkByAddress(app);
    const { executionScheduled, runCells } = NotebookActions;
    open(app, { serviceWorker, kernels, executionScheduled, runCells }).catch((error) => {
      console.error(error);
      say("failed", "This could not be opened. Check your connection.");
    });
  };
  // JupyterLab's own state would reopen last time's tabs, each with a kernel.
  const forgetfulState = async (app) => {
    // The documents wait for the state, and this plug-in throws if they load their settings first.
    await app.activatePlugin("@jupyterlab/shortcuts-extension:shortcuts");
    return new StateDB();
  };
  const plugin = (name, fields) => ({ id: `puzzlelib-lite:${name}`, autoStart: true, ...fields });
  return [
    plugin("lesson", { requires: [IServiceWorkerManager, IKernelClient], activate }),
    plugin("theme", { requires: [ISettingRegistry], activate: (_, it) => followTheSite(it) }),
    plugin("state", { provides: IStateDB, activate: forgetfulState }),
  ];
}
