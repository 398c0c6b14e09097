// Says how Python's start is going, and brings a lesson's first board to life.
import { say } from "./bar.js";
import { sourceOf } from "./copies.js";
import { isOurWidget } from "./server.js";

// A kernel that starts before the service worker is active sees no files, and keeps no progress.
export async function whenFilesAreServed(manager) {
  if (!navigator.serviceWorker) return;
  // A private window may refuse it, and then the lesson runs without.
  await manager.ready.then(() => navigator.serviceWorker.ready).catch(() => {});
}

// Returns whether Python could be started. It watches every restart too.
export function whenStarted(sessionContext, kernels) {
  const start = async () => {
    try {
      await (await kernels.getModel(sessionContext.session.kernel.id)).ready;
      return true;
    } catch (reason) {
      if (String(reason).endsWith("disposed")) return false; // by a restart, which takes over
      say("failed", "Python could not be loaded. Check your connection.");
      return false;
    }
  };
  sessionContext.statusChanged.connect(async (_, status) => {
    document.body.classList.toggle("pz-python-is-busy", status === "busy");
    if (status !== "restarting") return;
    say("starting", "Starting Python afresh…");
    await nextSignal(sessionContext.connectionStatusChanged, (to) => to === "connected");
    if (await start()) say("ready", "Python is ready.");
  });
  return start();
}

function nextSignal(signal, isWanted) {
  return new Promise((resolve) => signal.connect((_, value) => isWanted(value) && resolve(value)));
}

// The cells of code up to the first board, or none if the learner has changed one of them.
function openingOf(notebook, shipped) {
  const ours = shipped?.cells.filter((cell) => cell.cell_type === "code") ?? [];
  const count = ours.findIndex((cell) => cell.outputs.some(isOurWidget)) + 1;
  const cells = notebook.widgets.filter(({ model }) => model.type === "code").slice(0, count);
  const isOurs = ({ model }, n) => model.sharedModel.getSource() === sourceOf(ours[n]);
  return cells.every(isOurs) ? cells : [];
}

// Their pictures stay until Python has started. But if the learner runs a cell before that, those
// above it must go first.
export async function runOpening({ content, sessionContext }, shipped, started, scheduled) {
  let running = null;
  const runUpTo = (pressed) => {
    const cells = openingOf(content, shipped);
    const above = cells.includes(pressed) ? cells.slice(0, cells.indexOf(pressed)) : cells;
    running ??= Promise.allSettled(above.map((cell) => run(cell, sessionContext)));
  };
  const onScheduled = (_, { cell }) => running || runUpTo(cell);
  scheduled.connect(onScheduled);
  if (!(await started)) return;
  scheduled.disconnect(onScheduled);
  say("board", "Python has started. Setting up the lesson…");
  if (!running) runUpTo(null);
  await running;
  say("ready", "Python is ready.");
}

// Unlike JupyterLab's commands, this leaves the selection and the scroll where the reader has them.
async function run(cell, sessionContext) {
  const { style, offsetHeight } = cell.node;
  style.minHeight = `${offsetHeight}px`;
  try {
    await cell.constructor.execute(cell, sessionContext);
  } finally {
    setTimeout(() => style.removeProperty("min-height"), 2000); // by then the board is drawn
  }
}
