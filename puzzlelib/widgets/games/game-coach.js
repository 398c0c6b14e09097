// Hint and Solve. Python sends a whole plan, which serves for as long as the player keeps to it.
import { ask } from "../common/python.js";

const SLOWEST_MOVE = 280; // milliseconds
const LONGEST_SHOW = 15000;

// The moves made before a plan was asked for, and then the plan.
class Route {
  constructor(before, { steps, stages }) {
    this.from = before.length;
    this.steps = [...before, ...steps];
    this.stages = stages.map(([label, start, stop]) => ({ label, start: start + this.from, stop: stop + this.from }));
  }

  leadsOnFrom(made) {
    const same = ([a, b], [c, d]) => (a === c && b === d) || (a === d && b === c);
    const within = made.length >= this.from && made.length < this.steps.length;
    return within && made.every((step, index) => same(step, this.steps[index]));
  }

  stageAt(index) {
    return this.stages.find((stage) => index < stage.stop) ?? { label: "", start: index, stop: index + 1 };
  }
}

export class Coach {
  // `redraw` is called when the moves or the advice have changed.
  constructor(game, redraw) {
    Object.assign(this, { game, redraw, routes: {}, asked: null, hinted: null, animation: null });
  }

  get solving() {
    return this.animation !== null;
  }

  // `purpose` is "hint" or "solve". Returns whether Python had to be asked.
  help(purpose) {
    const { scene, history, score } = this.game;
    this.stop();
    if (score.solved) return false;
    const known = this.game.knownPlan?.();
    if (known) this.routes[purpose] = new Route(history.steps, known);
    if (this.routes[purpose]?.leadsOnFrom(history.steps)) {
      this.follow(purpose);
      return false;
    }
    this.asked = { purpose, ticket: Math.random().toString(36) };
    ask(history.model, "plan", [purpose, this.asked.ticket, scene.round, history.steps]);
    return true;
  }

  // Any move withdraws the question, so an answer that still counts fits the board.
  hear(answer) {
    if (!this.asked || answer.ticket !== this.asked.ticket) return;
    const { purpose } = this.asked;
    this.asked = null;
    this.routes[purpose] = new Route(this.game.history.steps, this.game.inSteps?.(answer.steps) ?? answer);
    this.follow(purpose);
  }

  stop() {
    if (this.asked) ask(this.game.history.model, "cancel");
    if (this.solving) this.game.history.save();
    cancelAnimationFrame(this.animation);
    this.asked = this.animation = null;
  }

  follow(purpose) {
    const route = this.routes[purpose];
    this.hinted = purpose === "hint" ? route.stageAt(this.game.history.made) : null;
    if (purpose === "solve") this.perform(route.steps.slice(this.game.history.made));
    this.redraw();
  }

  perform(steps) {
    const { game } = this;
    const pace = Math.min(SLOWEST_MOVE, LONGEST_SHOW / steps.length);
    let [done, clock, before, savedAt] = [0, pace, performance.now(), 0];
    const advance = (now) => {
      clock += Math.max(0, Math.min(now - before, 200)); // a hidden tab takes up where it was
      before = now;
      const due = Math.min(steps.length, Math.floor(clock / pace));
      this.animation = due < steps.length ? requestAnimationFrame(advance) : null;
      if (due === done) return;
      game.history.add(steps.slice(done, due).map(([a, b]) => [a, b, "solve"]), done > 0);
      done = due;
      this.redraw();
      if (this.solving && now - savedAt < 250) return;
      savedAt = now;
      game.history.save();
    };
    this.animation = requestAnimationFrame(advance);
  }

  // The step to make next, its stage's label, and the steps of that stage so far; or null.
  // A hint lasts to the end of its stage.
  hint() {
    const { history } = this.game;
    const { hinted, routes } = this;
    const holds = hinted && history.made >= hinted.start && history.made < hinted.stop;
    if (!holds || !routes.hint.leadsOnFrom(history.steps)) this.hinted = null;
    if (!this.hinted) return null;
    return { step: routes.hint.steps[history.made], label: hinted.label, made: history.steps.slice(hinted.start) };
  }
}
