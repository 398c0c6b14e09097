// A page's line to its widget in Python, which knows whether Python has caught up.
// A busy kernel answers late, and one that was restarted or shut down never does.
import { box, listen, make } from "./dom.js";
import { ask } from "./python.js";

const PATIENCE = 1000; // milliseconds
export const IF_SILENT =
  "If a cell is running, wait for it. If the kernel was restarted, choose Run All Cells (in JupyterLab, from the Run menu).";

function note(...words) {
  return make("div", { className: "pz-message pz-withdrawal", role: "status" }, ...words);
}

export class Link {
  // `onChange` is called when `waiting` changes. `remedy` says how to renew withdrawn results.
  // A page that shows nothing of Python's need not be `watchful` for the end of the kernel.
  constructor(model, { onChange = () => {}, remedy = "", watchful = true } = {}) {
    this.words = `Python has not answered, so this may be out of date. ${IF_SILENT}`;
    this.model = model;
    this.onChange = onChange;
    this.remedy = remedy;
    this.waiting = false;
    this.timer = null;
    this.silence = make("div", { className: "pz-message pz-silence", role: "status" });
    this.withdrawals = box("pz-notices");
    this.element = box("pz-notices", this.silence, this.withdrawals);
    this.stopListening = listen(model, {
      "change:_answered": () => this.hear(),
      "change:_asked": () => this.hear(), // after a lost connection, Python's state is restored
      "change:_caveats": () => this.showWithdrawals(),
      "change:_stale": () => this.showWithdrawals(),
      comm_live_update: () => watchful && this.ping(), // the kernel has gone, or come back
    });
    this.showWithdrawals();
  }

  get overdue() {
    return this.silence.textContent !== "";
  }

  // Whether Python has withdrawn something that the page shows.
  get stale() {
    return Object.keys(this.model.get("_stale") ?? {}).length > 0;
  }

  ask(action, values, buffers) {
    ask(this.model, action, values, buffers);
    this.ping();
  }

  // Python takes messages in order, so when this token comes back, all before it has been done.
  ping() {
    this.waiting = true;
    this.model.set("_asked", String(Math.random()));
    this.model.save_changes();
    // A page of the web edition has no kernel to wait for, and says so itself.
    if (this.model.widget_manager) {
      this.timer ??= setTimeout(() => {
        this.silence.textContent = this.words;
      }, PATIENCE);
    }
    this.onChange();
  }

  hear() {
    if (this.model.get("_answered") !== this.model.get("_asked")) return;
    clearTimeout(this.timer);
    this.timer = null;
    this.silence.textContent = "";
    this.waiting = false;
    this.onChange();
  }

  showWithdrawals() {
    const notes = Object.values(this.model.get("_stale") ?? {}).map((change) => {
      const remedy = /\. Run /.test(change) ? "" : this.remedy;
      return note(make("strong", {}, "Out of date: "), `${change} ${remedy}`);
    });
    const caveats = (this.model.get("_caveats") ?? []).map((caveat) => note(caveat));
    this.withdrawals.replaceChildren(...notes, box("pz-notices pz-caveats", ...caveats));
  }

  stop() {
    clearTimeout(this.timer);
    this.stopListening();
  }
}
