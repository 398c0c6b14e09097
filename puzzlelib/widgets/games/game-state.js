// A game of swaps or slides in the browser: its stage and its moves.
import { box, make } from "../common/dom.js";
import { dealFrom } from "../common/flourishes.js";
import { cutPicture, pictureControls } from "./game-picture.js";
import { ARROWS, focusTile, onGestures } from "../common/gestures.js";
import { MoveHistory } from "../common/move-history.js";
import { slideRules } from "./slide-rules.js";
import { Stage } from "../common/stage.js";
import { swapRules } from "./swap-rules.js";
import { showTileHint } from "./tile-hint.js";

function goalOf({ pictured, goalImage, goalWords, extent }) {
  if (!pictured && !goalImage) return null;
  const image = pictured ? box("pz-goal-picture") : make("img", { src: goalImage, alt: goalWords });
  image.style.aspectRatio = pictured ? extent.join("/") : "";
  return image;
}

class GameState {
  constructor(model, play, extend) {
    const scene = (this.scene = model.get("_scene"));
    const stage = (this.stage = new Stage(scene));
    this.history = new MoveHistory(model);
    this.dealtSolved = stage.solved;
    const usual = (scene.blank ? slideRules : swapRules)(stage, play);
    this.extra = extend(this, usual, play);
    this.rules = this.extra.rules ?? usual;
    this.parts = { goal: goalOf(scene), help: usual.help, panel: this.extra.panel, buttons: this.extra.buttons };
    if (scene.pictured) cutPicture(stage);
    onGestures(stage, this.rules);
  }

  enter(hadFocus, old) {
    focusTile(this.stage, Math.max(0, this.scene.labels.findIndex((label) => label !== null)), hadFocus);
    if (old) dealFrom(old.stage, this.stage);
  }

  show(hint) {
    const { stage, history } = this;
    stage.restart();
    history.steps.forEach((step) => stage.exchange(step));
    stage.draw();
    this.rules.letGo();
    this.extra.show?.();
    return showTileHint(stage, hint);
  }

  key(event) {
    if (!(event.key in ARROWS)) return false;
    this.rules.arrow(this.stage.tileOf(event) ?? this.stage.tabStop, ARROWS[event.key]);
    return true;
  }

  get score() {
    const { history, stage } = this;
    const lifts = history.steps.filter((step) => step[2] === "lift").length;
    const moves = history.made - lifts;
    return { moves, cost: moves, lifts, solved: stage.solved, helped: history.helped };
  }

  get confettiOn() {
    return [this.stage.field, this.scene.colours];
  }
}

// `extend(game, rules, play)` may add to each new game: it returns { rules, panel, buttons, show }.
export function tileGames(extend = () => ({})) {
  return (model, root, link) => {
    const picture = pictureControls(model, root, link);
    model.on("change:_picture", picture.show);
    return {
      controls: picture.element,
      deal(play) {
        root.dataset.puzzle = model.get("_scene").puzzle;
        picture.show();
        return new GameState(model, play, extend);
      },
      stop: () => (model.off("change:_picture", picture.show), picture.stop()),
    };
  };
}
