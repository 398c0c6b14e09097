// Klotski to play. Moves are made here at once; Python confirms them, and sends the way out.
import { box, make } from "../common/dom.js";
import { renderGame } from "./game-view.js";
import { MoveHistory } from "../common/move-history.js";
import { pieceRules } from "./piece-rules.js";
import { PieceStage, WAY_BACK, alongPath, onCells, pathInWords } from "../common/piece-stage.js";

// Steps of one piece in a row are one move.
const ofOnePiece = (before, step) => before[0] === step[0];

class KlotskiGame {
  constructor(model, root, act) {
    const scene = (this.scene = model.get("_scene"));
    const stage = (this.stage = new PieceStage(scene));
    Object.assign(this, { model, root, act });
    this.history = new MoveHistory(model, ofOnePiece);
    this.rules = pieceRules(stage, (piece, path) => this.play(piece, path));
    this.ways = new Map(); // from each position that Python has told of; null if there is none
    this.meter = make("progress", { className: "pz-nearness", "aria-label": "Nearness to the exit" });
    this.arrows = box("pz-arrows");
    stage.field.append(this.arrows);
    const help =
      `Bring ${scene.pieces[scene.target].name} ★ to the exit. Drag a piece, or click it and then an empty cell. ` +
      "Keys: Tab, or Shift and an arrow, chooses a piece; the arrows slide it. One piece's whole journey is one move.";
    this.parts = { help, under: this.meter, noShuffle: true };
  }

  play(piece, path) {
    const { name } = this.scene.pieces[piece];
    this.act((history) => {
      for (const letter of path) {
        const [last, way] = history.steps.at(-1) ?? [];
        // A step straight back costs nothing, so a wavering hand makes no extra move.
        if (last === name && way === WAY_BACK[letter]) history.retract();
        else history.add([[name, letter]]);
      }
    });
    this.stage.glide(piece, path);
  }

  enter(hadFocus) {
    if (hadFocus) this.root.focus({ preventScroll: true });
  }

  // Every tail of a shortest plan is a shortest plan.
  learn() {
    const advice = this.model.get("_advice");
    const { round, corners, way, fewest } = advice;
    if (advice === this.learnt || round !== this.scene.round) return;
    Object.assign(this, { learnt: advice, fewest });
    const position = [...corners];
    this.ways.set(String(position), way);
    way?.forEach(([name, path], done) => {
      const piece = this.stage.numbers.get(name);
      position[piece] = alongPath(position[piece], path);
      this.ways.set(String(position), way.slice(done + 1));
    });
  }

  get wayOut() {
    return this.ways.get(String(this.stage.corners));
  }

  knownPlan() {
    return this.wayOut && this.inSteps(this.wayOut);
  }

  // For the coach, each move is a stage of its own, which is labelled with its path.
  inSteps(way) {
    const [steps, stages] = [[], []];
    for (const [name, path] of way) {
      stages.push([path, steps.length, steps.length + path.length]);
      steps.push(...[...path].map((letter) => [name, letter]));
    }
    return { steps, stages };
  }

  show(hint) {
    const { stage, rules, meter } = this;
    this.learn();
    stage.restart();
    for (const [name, letter] of this.history.steps) stage.shift(stage.numbers.get(name), letter);
    stage.draw();
    if (stage.solved) rules.letGo();
    else rules.refresh();
    this.root.classList.toggle("pz-out", stage.solved);
    meter.hidden = !this.fewest;
    meter.classList.toggle("pz-unknown", !this.wayOut);
    if (this.wayOut && this.fewest) meter.value = 1 - this.wayOut.length / this.fewest;
    return this.showHint(hint?.step[0], hint?.label.slice(hint.made.length) ?? "");
  }

  showHint(name, path) {
    const { stage, scene } = this;
    const piece = stage.numbers.get(name);
    if (name) this.rules.pick(piece); // so that the dots and the arrow keys are the hinted piece's
    stage.mark("pz-next", [piece]);
    this.arrows.replaceChildren(
      ...[...path].map((letter, done) => {
        const { middle, size } = scene.pieces[piece];
        const [from, to] = [done, done + 1].map((count) => alongPath(stage.corners[piece], path.slice(0, count)));
        const tip = [0, 1].map((axis) => from[axis] + middle[axis] + ((to[axis] - from[axis]) * size[axis]) / 2);
        return onCells(make("span", { "data-way": letter }), tip);
      }),
    );
    return name ? `Hint: slide ${name} ${pathInWords(path)}.` : "";
  }

  statusRemark() {
    const { wayOut, fewest } = this;
    if (!this.scene.help) return "";
    if (!this.stage.solved) return wayOut === null ? " · there is no way out" : ` · ${wayOut?.length ?? "…"} to go`;
    if (!fewest) return "";
    return this.score.moves === fewest ? " and no plan is shorter!" : ` (the fewest is ${fewest})`;
  }

  key(event) {
    return this.rules.arrow(event);
  }

  letGo() {
    this.rules.letGo();
  }

  get score() {
    const { steps, helped } = this.history;
    const moves = steps.filter((step, index) => index === 0 || !ofOnePiece(steps[index - 1], step)).length;
    return { moves, cost: moves, solved: this.stage.solved, helped };
  }

  get confettiOn() {
    return [this.stage.field, this.scene.pieces.map(({ colour }) => colour)];
  }
}

function klotskiGames(model, root) {
  root.classList.add("pz-klotski");
  return { deal: (_play, act) => new KlotskiGame(model, root, act) };
}

export default { render: (context) => renderGame(context, klotskiGames) };
