// The moves of a game, with those that were undone, kept in step with played.py. A step is two
// items, and a third marks one that was no ordinary move: "solve" if Solve made it, "lift" if it
// was a cheat.
//
// Only the browser writes the steps, and it says which round of the widget they belong to. So
// nothing that Python sends late can take a move away, and no late move lands in a new game.
// A game that is resumed is a new round, whose scene holds the steps that it opens with.

export class MoveHistory {
  // `continues(before, step)` says whether two steps in a row are always one move.
  constructor(model, continues = () => false) {
    this.model = model;
    this.round = model.get("_scene").round;
    this.resumed = model.get("_scene").resumed ?? [];
    this.onSave = () => {};
    this.continues = continues;
    this.joined = new WeakSet(); // other steps that are undone together with the one before
    this.adopt();
  }

  // Takes up moves from elsewhere: another view of the widget, or Python's refusal of one.
  adopt() {
    const { model } = this;
    if (this.saving) return false;
    const steps = model.get("_round") === this.round ? model.get("_steps") : this.resumed;
    if (JSON.stringify(steps) === this.saved) return false;
    this.saved = JSON.stringify(steps);
    this.line = [...steps];
    this.made = steps.length;
    this.beforeReset = null;
    return true;
  }

  save() {
    const { model, steps } = this;
    this.saved = JSON.stringify(steps);
    this.saving = true;
    model.set("_steps", steps);
    model.set("_round", this.round);
    model.set("_message", "");
    this.saving = false;
    this.onSave(steps);
    model.save_changes();
  }

  get steps() {
    return this.line.slice(0, this.made);
  }

  get helped() {
    return this.steps.some((step) => step[2] === "solve");
  }

  get canRedo() {
    return this.made < this.line.length;
  }

  isWithinMove(index) {
    if (index === 0 || index >= this.line.length) return false;
    return this.joined.has(this.line[index]) || this.continues(this.line[index - 1], this.line[index]);
  }

  add(steps, joinsTheLast = false) {
    this.line.length = this.made;
    steps.forEach((step, index) => {
      if (index > 0 || joinsTheLast) this.joined.add(step);
      this.line.push(step);
    });
    [this.made, this.beforeReset] = [this.line.length, null];
  }

  // Forgets the last step, as if it had never been made.
  retract() {
    this.made--;
    this.add([]);
  }

  undo() {
    if (this.made === 0) return;
    do this.made--;
    while (this.isWithinMove(this.made));
    this.beforeReset = null;
  }

  redo() {
    if (!this.canRedo) return;
    do this.made++;
    while (this.made < this.beforeReset || this.isWithinMove(this.made));
    this.beforeReset = null;
  }

  // Redo brings the whole game back.
  reset() {
    if (this.made > 0) [this.beforeReset, this.made] = [this.made, 0];
  }
}
