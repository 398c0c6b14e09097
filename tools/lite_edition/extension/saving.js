// Keeps what is typed and run, from one second to the next, and lets one tab at a time write it.
const PAUSE = 1000; // milliseconds from a change to its saving
const SITE = new URL("..", location).pathname; // an origin may hold several

const draftKey = (path) => `puzzlelib-draft:${SITE}${path}`;
const tabs = new BroadcastChannel(`puzzlelib:${SITE}`);
let kept = null; // the context of the notebook that this tab writes
let saved = Promise.resolve();

export function save() {
  const context = kept;
  const write = async () => {
    if (!context?.model.dirty) return;
    await context.save();
    if (!context.model.dirty) localStorage.removeItem(draftKey(context.path));
  };
  saved = saved.then(write).catch(console.warn); // JupyterLab tells the learner
  return saved;
}

// A page that is closing cannot wait for its files, but localStorage is written at once.
function leaveDraft(event) {
  if (!kept?.model.dirty) return;
  const draft = { time: Date.now(), content: kept.model.toJSON() };
  try {
    localStorage.setItem(draftKey(kept.path), JSON.stringify(draft));
  } catch {
    event.preventDefault(); // there is no room, so the browser asks whether to leave
  }
}

export async function recoverDraft(contents, path) {
  const draft = JSON.parse(localStorage.getItem(draftKey(path)));
  if (!draft) return;
  const file = await contents.get(path, { content: false }).catch(() => null);
  const isOvertaken = Date.parse(file?.last_modified) > draft.time;
  const model = { type: "notebook", format: "json", content: draft.content };
  if (!isOvertaken) await contents.save(path, model);
  localStorage.removeItem(draftKey(path));
}

export function keepSaved(context) {
  kept = context;
  let isDue = false;
  context.model.contentChanged.connect(() => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      save();
    }, PAUSE);
  });
  window.addEventListener("beforeunload", leaveDraft);
  document.addEventListener("visibilitychange", leaveDraft); // a phone gives no other warning
}

// The tab that opened a notebook last has it.
export function claim(path) {
  tabs.postMessage(path);
}

tabs.onmessage = ({ data: path }) => {
  if (kept?.path !== path) return;
  save();
  kept = null;
  const dialog = document.getElementById("pz-elsewhere");
  dialog.onclose = () => location.reload();
  dialog.showModal();
};
