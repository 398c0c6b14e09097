// Our part of the page, which page.html lays out: the bar, a notice, and the line on loading.
export const { lessons, nameThePage, say, theme } = window.puzzlelibPage;

export const IN_JUPYTERLAB = "../lab-whole/index.html";

// What this page can show.
export const isDocument = (path) => /^[^:]*\.(ipynb|md)$/.test(path);

export const addressOf = (path, page = "index.html") => `${page}?path=${encodeURIComponent(path)}`;

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function enable(name, act) {
  const button = document.getElementById(`pz-${name}`);
  button.disabled = false;
  button.onclick = () => {
    document.getElementById("pz-menu").hidePopover();
    act();
  };
}

// `choices` has what to do for each button's label.
export function ask(words, choices) {
  const notice = document.getElementById("pz-notice");
  const button = ([label, act]) => {
    const onclick = () => {
      notice.hidden = true;
      act();
    };
    return element("button", { onclick }, label);
  };
  const close = Object.assign(button(["×", () => {}]), { ariaLabel: "Close this notice" });
  notice.replaceChildren(element("p", {}, words), ...Object.entries(choices).map(button), close);
  notice.hidden = false;
}
