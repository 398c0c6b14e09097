// The veils of a lesson's page. It is put after the JupyterLab extension's veil.js, in one module.

const STORE = "puzzlelib-choices";

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE));
  } catch {
    return null; // the browser allows no storage, so choices last as long as the page
  }
}

const known = { ...stored() };
const choices = {
  get: (key) => known[key],
  update(changes) {
    Object.assign(known, stored(), changes);
    veils.draw();
    try {
      localStorage.setItem(STORE, JSON.stringify(known));
    } catch {}
  },
};

document.querySelector("article").classList.add("pz-lesson");
const cells = [...document.querySelectorAll("article .cell")].map((node) => ({
  node,
  source: node.textContent,
  tags: [...node.classList].map((name) => name.replace("tag-", "")),
  startsSection: !node.previousElementSibling.matches(".cell"),
}));
const veils = new Veils(() => cells, choices);
veils.draw();
