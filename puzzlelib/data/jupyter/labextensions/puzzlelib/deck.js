// Presents a notebook in place, so that its boards stay live. Nothing about it is saved.
import { fit, LEGIBLE, overflows, squeeze } from "./fit.js";
import { blocksOf, keepOnly, partsOf } from "./parts.js";
import { Stage } from "./stage.js";
import { stepsOf } from "./steps.js";

const FORWARD = [" ", "ArrowRight", "ArrowDown"];
const BACK = ["ArrowLeft", "ArrowUp"];
const BLANK = ["b", "B", "."];
const TYPED_IN = ".cm-editor, .jp-Dialog, .lm-Menu, textarea, input:read-write";
const WIDGET = ".pz, .jupyter-widgets";
const BOARD = '[data-pz-slide="shown"] .pz-stage [tabindex="0"]';
const ANSWER = 'details[data-pz-verdict="right"]';

export class Deck {
  constructor(notebook, veils, commands) {
    this.notebook = notebook;
    this.veils = veils;
    this.commands = commands;
    this.screen = notebook.node;
    this.stage = new Stage(notebook);
    this.steps = stepsOf(veils.cells());
    this.undo = []; // for each change to the page, how to take it back
  }

  // At the slide that holds the cell with this index, or else at the one before that cell.
  async start(index) {
    const { steps, notebook } = this;
    if (steps.length === 0) return;
    await this.stage.render([...new Set(steps.map((step) => step.slide))]);
    if (this.isStopped) return;
    const isPast = ({ cells }) => cells[0] && notebook.widgets.indexOf(cells[0].widget) <= index;
    this.fillScreen();
    this.addBar();
    this.listen();
    this.show(Math.max(0, steps.findLastIndex(isPast)));
  }

  stop() {
    this.isStopped = true;
    if (this.undo.length === 0) return;
    while (this.undo.length > 0) this.undo.pop()();
    const { notebook } = this;
    if (notebook.isDisposed || !notebook.isVisible) return;
    const place = this.step.cells[0] ?? this.step.answers; // to resume from
    this.veils.reveal(place.node);
    this.select(place.widget);
    notebook.activeCell.node.focus({ preventScroll: true });
    // JupyterLab scrolls by the heights that the cells had on the slides, so look again.
    const arrive = () =>
      requestAnimationFrame(() => place.node.scrollIntoView({ block: "center" }));
    notebook.scrollToItem(notebook.activeCellIndex, "center").then(arrive, () => {}); // or cancelled
  }

  fillScreen() {
    const { notebook, veils } = this;
    this.addClass(this.screen, "pz-deck");
    for (let node = this.screen.parentElement; node; node = node.parentElement) {
      this.addClass(node, "pz-deck-holder");
    }
    // A windowed notebook draws only the cells that it has scrolled to.
    const config = notebook.notebookConfig;
    notebook.notebookConfig = { ...config, windowingMode: "none" };
    notebook.update();
    veils.lifted = true;
    veils.draw();
    this.undo.push(() => {
      if (notebook.isDisposed) return;
      this.stage.clear();
      veils.shutFolds();
      notebook.notebookConfig = config;
      veils.lifted = false;
      veils.draw();
    });
  }

  addClass(node, name) {
    node.classList.add(name);
    this.undo.push(() => node.classList.remove(name));
  }

  addBar() {
    const bar = document.body.appendChild(document.createElement("nav"));
    this.bar = bar;
    bar.tabIndex = -1;
    bar.className = "pz-deck-bar";
    bar.ariaLabel = "Slides";
    const addButton = (sign, label, act) => {
      const button = bar.appendChild(document.createElement("button"));
      button.textContent = sign;
      button.title = label;
      button.ariaLabel = label;
      button.addEventListener("click", act);
    };
    addButton("‹", "Back (Page Up)", () => this.turn(-1));
    this.counter = bar.appendChild(document.createElement("output"));
    addButton("›", "Forward (Page Down)", () => this.turn(1));
    addButton("×", "Leave the slides (Shift+Escape)", () => this.stop());
    this.undo.push(() => bar.remove());
  }

  listen() {
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal }; // before any board or editor
    window.addEventListener("keydown", (event) => this.onKey(event), first);
    window.addEventListener("resize", () => this.refit(), first);
    this.screen.addEventListener("dblclick", keepMarkdownShut, first);
    this.screen.addEventListener("pointerdown", () => this.onPointer(), first);

    const resizing = new ResizeObserver(() => requestAnimationFrame(() => this.onResize()));
    resizing.observe(this.stage.body);
    const onState = (_, { name }) => {
      if (name === "mode") this.isInUse = false; // code has been unfolded, or folded away
    };
    const stop = () => this.stop();
    this.notebook.stateChanged.connect(onState);
    this.notebook.disposed.connect(stop);
    const { cells } = this.notebook.model;
    cells.changed.connect(stop);
    this.undo.push(() => {
      listening.abort();
      resizing.disconnect();
      this.notebook.stateChanged.disconnect(onState);
      this.notebook.disposed.disconnect(stop);
      cells.changed.disconnect(stop);
    });
  }

  onPointer() {
    this.hasTabbed = false;
    this.holdStill();
  }

  onKey(event) {
    const act = this.actionFor(event);
    if (!act) return this.holdStill();
    event.preventDefault();
    event.stopImmediatePropagation();
    act();
  }

  // Null leaves the key to the page. A board has the keys only if Tab has led to it.
  actionFor({ key, shiftKey, ctrlKey, metaKey, altKey, target }) {
    if (key === "Escape" && shiftKey) return () => this.stop();
    if (key === "Enter" && (shiftKey || altKey || ctrlKey || metaKey)) return () => this.runCode();
    if (ctrlKey || metaKey) return null;
    if (key === "PageDown") return () => this.turn(1);
    if (key === "PageUp") return () => this.turn(-1);
    if (key === "F5") return () => {}; // a clicker's "start" button, which would reload the page
    if (key === "Escape" && this.screen.contains(target)) return () => this.takeKeys();
    if (altKey || target.closest(TYPED_IN) || /^F\d+$/.test(key)) return null;
    if (this.hasTabbed && target.closest(WIDGET)) return null;
    if (key === "Tab") return this.tabIn();
    if (key === "Enter" && target.matches("summary, button, a")) return () => target.click();
    if (key === "Enter") return () => this.editCode();
    if (BACK.includes(key) || (key === " " && shiftKey)) return () => this.turn(-1);
    if (FORWARD.includes(key)) return () => this.turn(1);
    if (BLANK.includes(key)) return () => this.bar.classList.toggle("pz-blank");
    if (key === "Home") return () => this.show(0);
    if (key === "End") return () => this.show(this.steps.findLastIndex((step) => !step.answers));
    return () => {}; // JupyterLab would add, convert or delete a cell
  }

  // The first Tab leads straight to the slide's board, if it has one.
  tabIn() {
    const board = !this.hasTabbed && this.stage.body.querySelector(BOARD);
    this.hasTabbed = true;
    return board ? () => board.focus() : null;
  }

  // The bar is outside the notebook, where no shortcut can reach a cell.
  takeKeys() {
    this.hasTabbed = false;
    this.notebook.mode = "command";
    this.bar.focus();
  }

  turn(by) {
    if (this.bar.matches(".pz-blank")) return this.bar.classList.remove("pz-blank");
    if (this.parts[this.part + by]) return this.show(this.position, this.part + by);
    let position = this.position + by;
    // No press is spent on an answer that is open already, or on a question that has none.
    const question = this.steps[position]?.answers?.node;
    if (question && !question.querySelector(`${ANSWER}:not([open])`)) position += by;
    if (this.steps[position]) this.show(position, by < 0 ? Infinity : 0);
    else if (by > 0) this.counter.value = "The end. Shift+Escape leaves.";
  }

  show(position, part = 0) {
    const { slide, cells, answers } = this.steps[position];
    const isNew = slide !== this.step?.slide;
    this.step = this.steps[position];
    this.position = position;
    this.part = part;
    this.takeKeys();
    const last = answers ?? cells.at(-1);
    this.stage.show(slide, slide.cells.slice(0, slide.cells.indexOf(last) + 1));
    if (!answers) this.veils.shutFolds();
    for (const fold of answers?.node.querySelectorAll(ANSWER) ?? []) fold.open = true;
    if (isNew || this.isCut) {
      this.isInUse = false;
      this.refit();
    } else {
      this.part = 0;
      this.count();
    }
  }

  count() {
    const total = this.steps.at(-1).slide.number;
    this.counter.value = `${this.step.slide.number} / ${total}${this.ofParts}`;
  }

  editCode() {
    if (this.selectCode()) this.notebook.activeCell.editor.focus();
  }

  runCode() {
    if (this.selectCode()) this.commands.execute("notebook:run-cell");
    this.takeKeys();
  }

  // The code that was last clicked, or else the slide's last. False if it has none.
  selectCode() {
    const { notebook } = this;
    const code = this.stage.visible
      .map((cell) => cell.widget)
      .filter(({ model }) => model.type === "code");
    if (code.length === 0) return false;
    this.select(code.includes(notebook.activeCell) ? notebook.activeCell : code.at(-1));
    return true;
  }

  select(widget) {
    this.notebook.deselectAll();
    this.notebook.activeCellIndex = this.notebook.widgets.indexOf(widget);
  }

  // A board must not move under the hand that plays it, unless it has outgrown the screen.
  holdStill() {
    this.isInUse = true;
  }

  onResize() {
    const { stage } = this;
    if (this.isStopped) return;
    if (overflows(stage)) {
      if (!this.isInUse || !squeeze(stage)) this.refit();
    } else if (!this.isInUse && stage.body.offsetHeight !== this.fittedHeight) {
      this.refit();
    }
  }

  // Pictures and formulas arrive late, so the slide is cut afresh until somebody uses it.
  refit() {
    const { stage } = this;
    const { slide, cells, answers } = this.step;
    // An answer has its room from the start, too.
    const shut = stage.body.querySelectorAll(`[data-pz-slide] ${ANSWER}:not([open])`);
    for (const fold of shut) fold.open = true;
    if (this.isInUse) {
      fit(stage);
    } else {
      const blocks = blocksOf(slide.cells);
      const isLegible = (part) => {
        stage.mark(keepOnly(part, blocks));
        return fit(stage) >= LEGIBLE;
      };
      // A slide with text of its own is as its author wants it.
      this.isCut = !isLegible(blocks) && !slide.cells.some((cell) => cell.text);
      const all = this.isCut ? partsOf(blocks, isLegible) : [blocks];
      const isInStep = ({ cell }) => cell === answers || cells.includes(cell);
      this.parts = all.filter((part) => part.some(isInStep));
      this.part = Math.min(this.part, this.parts.length - 1);
      if (this.isCut) isLegible(this.parts[this.part]);
      const which = all.indexOf(this.parts[this.part]) + 1;
      this.ofParts = all.length > 1 ? `, part ${which} of ${all.length}` : "";
      this.count();
    }
    for (const fold of shut) fold.open = false;
    this.fittedHeight = stage.body.offsetHeight;
  }
}

function keepMarkdownShut(event) {
  if (event.target.closest(".jp-MarkdownCell, img")) event.stopPropagation();
}
