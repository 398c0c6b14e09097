// Hides what follows a prediction until the learner has chosen or skipped, and a solution until it
// is asked for. The web edition uses this file too, so it knows nothing of JupyterLab.
//
// A cell is { node, tags, source, startsSection }. `choices` has get(key) and update({key: value}).
// A value is the number of a fold, SKIPPED or SHOWN; undefined forgets it.

const SKIPPED = "skipped";
const SHOWN = "shown";
// How a choice's reason begins, in bold.
const VERDICTS = new Map(Object.entries({ "Yes.": "right", "No.": "wrong" }));

export const isPrediction = (cell) => cell.tags.includes("predict");
export const isSolution = (cell) => cell.tags.includes("solution");

export class Veils {
  constructor(cells, choices) {
    this.cells = cells; // a function, since a notebook's cells come and go
    this.choices = choices;
    this.keys = new WeakMap();
    this.veiledBy = new Map(); // from a hidden cell's node to its prediction's
    this.lifted = false; // slides keep their own order of showing
  }

  draw() {
    this.veiledBy.clear();
    let open = null;
    for (const cell of this.cells()) {
      if (cell.startsSection) open = null;
      if (open) this.veiledBy.set(cell.node, open.node);
      setVeiled(cell.node, open !== null);
      if (isPrediction(cell)) {
        this.drawPrediction(cell);
        if (this.choiceAt(cell) === undefined && !this.lifted) open ??= cell;
      } else if (isSolution(cell)) {
        this.drawSolution(cell);
      } else {
        this.drawOther(cell);
      }
    }
  }

  drawOther(cell) {
    setLine(cell.node, null);
  }

  drawPrediction(cell) {
    const saved = this.choiceAt(cell);
    const choice = this.lifted ? SKIPPED : saved; // a hall must not see the lecturer's guess
    foldsOf(cell.node).forEach((fold, number) => {
      const verdict = VERDICTS.get(fold.querySelector(":scope > p > strong")?.textContent);
      if (verdict) fold.dataset.pzVerdict = verdict;
      const isGuess = number === choice;
      if (isGuess === fold.classList.contains("pz-guess")) return;
      fold.classList.toggle("pz-guess", isGuess);
      fold.open = isGuess;
    });
    if (choice === undefined) {
      setLine(cell.node, "asking", "The rest of this section is hidden until you choose.", {
        Skip: () => this.skip([cell]),
        "Skip all": () => this.skipAll(),
      });
    } else if (choice === SKIPPED) {
      setLine(cell.node, "skipped", "Skipped. You can still choose.");
    } else {
      setLine(cell.node, "guessed");
    }
  }

  drawSolution(cell) {
    if (this.choiceAt(cell) === SHOWN || this.lifted) {
      setLine(cell.node, "shown");
    } else {
      setLine(cell.node, "solution", "Our version is hidden, so that you can try first.", {
        "Show it": () => this.record([cell], SHOWN),
      });
    }
  }

  choiceAt(cell) {
    if (!this.keys.has(cell.node)) this.adopt(cell);
    return this.choices.get(this.keys.get(cell.node));
  }

  // The key is taken once, so that a cell is not veiled again while it is being edited.
  adopt(cell) {
    const { node } = cell;
    this.keys.set(node, digest(cell.source));
    node.addEventListener("click", (event) => this.onClick(cell, event));
    // JupyterLab would take these two as a wish to edit the cell.
    node.addEventListener("dblclick", (event) => {
      if (event.target.closest("details, .pz-veil-line")) event.stopPropagation();
    });
    node.addEventListener("keydown", (event) => {
      const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
      const isOurs = event.target.matches("summary, .pz-veil-line button");
      if (event.key === "Enter" && isPlain && isOurs) event.stopPropagation();
    });
    // Markdown is drawn late, and again after an edit.
    if (isPrediction(cell)) {
      const observer = new MutationObserver(() => this.draw());
      observer.observe(node, { childList: true, subtree: true });
    }
  }

  onClick(cell, event) {
    const fold = event.target.closest("summary")?.parentElement;
    const number = foldsOf(cell.node).indexOf(fold);
    if (number < 0) return;
    if (event.detail > 1) {
      event.preventDefault(); // a double-click would shut the fold again
    } else if (!this.lifted && ["asking", "skipped"].includes(cell.node.dataset.pzVeil)) {
      event.preventDefault(); // drawing the guess opens it
      this.record([cell], number);
    }
  }

  skip(cells) {
    const open = cells.filter((cell) => isPrediction(cell) && this.choiceAt(cell) === undefined);
    this.record(open, SKIPPED);
  }

  skipAll() {
    this.skip(this.cells());
  }

  askAgain() {
    const ours = this.cells().filter((cell) => this.keys.has(cell.node));
    this.record(ours, undefined);
    this.shutFolds();
  }

  shutFolds() {
    for (const cell of this.cells().filter(isPrediction)) {
      for (const fold of foldsOf(cell.node)) fold.open = false;
    }
  }

  record(cells, value) {
    const changes = cells.map((cell) => [this.keys.get(cell.node), value]);
    if (changes.length > 0) this.choices.update(Object.fromEntries(changes));
  }
}

function foldsOf(node) {
  return [...node.querySelectorAll("details:not(details details)")];
}

function setVeiled(node, veiled) {
  if (veiled === node.hasAttribute("data-pz-veiled")) return;
  node.toggleAttribute("data-pz-veiled", veiled);
  node.inert = veiled;
}

// The line at the foot of a prediction, or in a solution's place.
export function setLine(node, state, words, actions = {}) {
  if (state === (node.dataset.pzVeil ?? null)) return;
  const old = node.querySelector(".pz-veil-line");
  if (old?.contains(document.activeElement)) node.focus({ preventScroll: true });
  old?.remove();
  if (state) node.dataset.pzVeil = state;
  else delete node.dataset.pzVeil;
  if (!words) return;
  const line = node.appendChild(document.createElement("div"));
  line.className = "pz-veil-line";
  line.append(words);
  for (const [label, act] of Object.entries(actions)) {
    const button = line.appendChild(document.createElement("button"));
    button.textContent = label;
    button.addEventListener("click", act);
  }
}

// FNV-1a, of 32 bits. The browser's own digests need HTTPS.
export function digest(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}
