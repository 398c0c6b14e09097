// The veils of one notebook in JupyterLab.
import { errorOf, Folds } from "./folds.js";
import { isPrediction, setLine, Veils } from "./veil.js";

const IMPORTS_US = /^\s*(import|from) .*\bpuzzlelib\b/m;

function describe(widget) {
  const { model, node } = widget;
  const source = model.sharedModel.getSource();
  const tags = model.getMetadata("tags");
  const isProse = model.type === "markdown";
  return {
    widget,
    node,
    source,
    tags: Array.isArray(tags) ? tags.filter((tag) => isProse || tag !== "predict") : [],
    startsSection: isProse && /^\s*##? /.test(source),
  };
}

// Other courses tag their cells `solution` and `predict` too, and mean other things by it.
function cellsOf(notebook) {
  const cells = notebook.widgets.filter((widget) => widget.model).map(describe);
  const importsUs = (cell) => cell.widget.model.type === "code" && IMPORTS_US.test(cell.source);
  const offersChoices = (cell) => isPrediction(cell) && cell.source.split("<summary").length > 2;
  const isOurs = cells.some((cell) => importsUs(cell) || offersChoices(cell));
  notebook.toggleClass("pz-lesson", isOurs);
  return isOurs ? cells : cells.map((cell) => ({ ...cell, tags: [] }));
}

// The name in a cell's NameError, if it has one.
function missingName(widget) {
  const error = errorOf(widget)?.toJSON();
  return error?.ename === "NameError" ? /'(\w+)'/.exec(error.evalue)?.[1] : undefined;
}

const isAsking = (widget) => widget?.node.dataset.pzVeil === "asking";

export class NotebookVeils extends Veils {
  constructor(panel, choices, commands) {
    const notebook = panel.content;
    super(() => cellsOf(notebook), choices);
    this.notebook = notebook;
    this.folds = new Folds(panel, commands, () => this.drawSoon());
    this.keptShut = new WeakSet(); // predictions that JupyterLab believes it has opened

    const draw = () => this.draw();
    choices.addEventListener("change", draw);
    panel.disposed.connect(() => choices.removeEventListener("change", draw));
    // These come in the midst of a change, so we wait for its end.
    const onArrival = () => queueMicrotask(() => this.onArrival());
    notebook.modelContentChanged.connect(() => this.drawSoon());
    notebook.activeCellChanged.connect(onArrival);
    notebook.stateChanged.connect(onArrival);
    notebook.node.addEventListener("focusin", onArrival);
    panel.context.ready.then(draw);
  }

  drawSoon() {
    this.pending ??= Promise.resolve().then(() => {
      this.pending = null;
      this.draw();
    });
  }

  draw() {
    if (this.notebook.isDisposed) return;
    super.draw();
    this.stopAtPrediction();
  }

  // Enter, Find, an arrow key and a double-click all open a cell's source, and a prediction's holds
  // the answers. They all come through showEditor. To close it again would send Find round in circles.
  adopt(cell) {
    super.adopt(cell);
    if (!isPrediction(cell)) return;
    const { widget } = cell;
    const showEditor = widget.showEditor.bind(widget);
    widget.showEditor = () => (isAsking(widget) ? this.keptShut.add(widget) : showEditor());
    // Else a guess that is typed would be taken for commands: Y makes code of it, and X cuts it.
    cell.node.addEventListener("keydown", (event) => {
      const isTyped = event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey);
      if (isTyped && isAsking(widget)) event.stopPropagation();
    });
  }

  drawPrediction(cell) {
    super.drawPrediction(cell);
    const { node, widget } = cell;
    if (!isAsking(widget) && this.keptShut.delete(widget)) widget.rendered = true;
    node.toggleAttribute("data-pz-rendered", widget.rendered || this.keptShut.has(widget));
  }

  // A learner who scrolls has not run the cells that a prediction hides, and may miss folded ones.
  drawOther(cell) {
    this.folds.draw(cell);
    const name = missingName(cell.widget);
    const isCode = (other) => other.widget.model.type === "code";
    const hasName = (other) => isCode(other) && other.source.split(/\W/).includes(name);
    const origin = name && this.cells().find(hasName);
    const prediction = origin && this.veiledBy.get(origin.node);
    if (prediction) {
      const advice = "Answer or skip it, and run the cells that appear.";
      const words = `“${name}” comes from a cell that a prediction hides. ${advice}`;
      setLine(cell.node, `needs ${name}`, words, {
        "Go to the prediction": () => this.goTo(prediction),
      });
    } else if (origin && this.folds.isWaiting(origin)) {
      const words = `“${name}” comes from a folded cell above, which has not been run.`;
      setLine(cell.node, `awaits ${name}`, words, {
        "Run that cell, and then this one": () => this.folds.run(origin.widget, cell.widget),
      });
    } else {
      super.drawOther(cell);
    }
  }

  onArrival() {
    const { notebook } = this;
    if (notebook.isDisposed || isFinding()) return;
    if (this.keptShut.delete(notebook.activeCell)) {
      notebook.mode = "command";
      notebook.activeCell.rendered = true;
    }
    this.stopAtPrediction();
  }

  // Else Shift+Enter would run cells unseen, and a key could delete one.
  stopAtPrediction() {
    const prediction = this.veiledBy.get(this.notebook.activeCell?.node);
    if (prediction && !isFinding()) this.goTo(prediction);
  }

  // Skips the predictions that hide a cell.
  reveal(node) {
    while (this.veiledBy.has(node)) {
      this.skip(this.cells().filter((cell) => cell.node === this.veiledBy.get(node)));
    }
  }

  goTo(prediction) {
    const { notebook } = this;
    const hadFocus = notebook.node.contains(document.activeElement);
    notebook.mode = "command";
    notebook.activeCellIndex = notebook.widgets.findIndex((cell) => cell.node === prediction);
    notebook.scrollToItem(notebook.activeCellIndex).catch(() => {}); // a later scroll cancels it
    if (hadFocus) prediction.focus({ preventScroll: true });
  }
}

// Find must be let through the hidden cells, to reach the matches beyond them.
function isFinding() {
  return Boolean(document.activeElement?.closest(".jp-DocumentSearch-overlay"));
}
