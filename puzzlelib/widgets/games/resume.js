// The Resume buttons, for games that resumable.py has saved. Moves that Python has yet to confirm
// wait in a pocket in the browser's storage, so they outlast a kernel that never will.
import { box, button, listen, singleClick } from "../common/dom.js";
import { IF_SILENT } from "../common/link.js";

const KEPT = "Then press Resume: this browser keeps your moves until Python has them.";
const NOT_KEPT = "Moves that Python does not get cannot be resumed.";

// A game calls `keep` with its steps whenever it sends them, and `show` when it has drawn them.
export function resumeOffer(model, link) {
  const element = box("pz-row pz-resume");
  const key = () => `puzzlelib.game.${model.get("_offer").pocket.key}`;
  let isUnderWay = false;

  // Runs `use`, which is about the pocket. A browser may refuse its storage, or have it full.
  function withPocket(use) {
    let isKept = Boolean(model.get("_offer").pocket);
    try {
      if (isKept) use();
    } catch {
      isKept = false;
    }
    link.words = `Waiting for Python. ${IF_SILENT} ${isKept ? KEPT : NOT_KEPT}`;
  }

  // The token is that of the message which takes the game to Python.
  function pocket(game) {
    if (game.steps.length === 0) localStorage.removeItem(key());
    else localStorage.setItem(key(), JSON.stringify({ ...game, token: model.get("_asked") }));
  }

  function keep(steps) {
    link.ping();
    withPocket(() => pocket({ ...model.get("_offer").pocket, steps }));
  }

  // Python has answered all that it was asked, so what is still in the pocket may have missed it.
  function emptyPocket() {
    const game = JSON.parse(localStorage.getItem(key()));
    if (game?.token === model.get("_answered")) localStorage.removeItem(key());
    else if (game && model.get("_answered") === model.get("_asked")) {
      link.ask("rescue", [game]);
      pocket(game);
    }
  }

  function resume(name) {
    if (link.stale) return;
    element.closest(".pz").focus({ preventScroll: true }); // the button is about to vanish
    link.ask("resume", [name]);
  }

  function draw() {
    const buttons = (model.get("_offer").games ?? []).map(([name, label]) => {
      const request = singleClick(() => resume(name));
      const control = button(label, request, "Go on from where you left it");
      control.classList.toggle("pz-main", !isUnderWay);
      return control;
    });
    element.replaceChildren(...buttons);
    element.hidden = buttons.length === 0;
  }

  function hear() {
    draw();
    withPocket(emptyPocket);
  }

  hear();
  return {
    element,
    keep,
    show(history) {
      if (isUnderWay === history.made > 0) return;
      isUnderWay = !isUnderWay;
      draw();
    },
    stop: listen(model, {
      "change:_offer": hear,
      "change:_answered": () => withPocket(emptyPocket),
    }),
  };
}
