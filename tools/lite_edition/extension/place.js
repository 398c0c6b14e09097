// Links are real addresses, and a lesson opens as far on as it has been read.
import { addressOf, isDocument, lessons } from "./bar.js";

const GLOSSARY = "../../glossary.html";
const LAST = `puzzlelib-last:${new URL("..", location).pathname}`; // the site's front page reads it

export function linkByAddress(app) {
  const createNew = ({ context, node }) => {
    const { urlResolver } = context;
    const ofFile = urlResolver.getDownloadUrl.bind(urlResolver);
    urlResolver.getDownloadUrl = async (path) => {
      if (path === "glossary.md") return GLOSSARY;
      return isDocument(path) ? addressOf(decodeURIComponent(path)) : ofFile(path);
    };
    node.addEventListener("click", follow, true);
  };
  for (const factory of ["Notebook", "Markdown Preview"]) {
    app.docRegistry.addWidgetExtension(factory, { createNew });
  }
  // A browser may keep a page that was left, kernel and all, for the Back button.
  window.addEventListener("pagehide", ({ persisted }) => {
    if (persisted) app.serviceManager.sessions.shutdownAll();
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

function follow(event) {
  const link = event.target.closest(`a[href^="index.html?path="], a[href^="${GLOSSARY}"]`);
  if (!link) return;
  event.stopPropagation(); // JupyterLab would open it in this page, beside the first
  link.target = link.search ? "_self" : "_blank"; // to look up a word must not end the kernel
}

// How far below the notebook's upper edge a cell begins.
function topOf({ node }, notebook) {
  return node.getBoundingClientRect().top - notebook.outerNode.getBoundingClientRect().top;
}

export function firstInSight(notebook) {
  return notebook.widgets.findIndex((cell) => topOf(cell, notebook) + cell.node.offsetHeight > 1);
}

// Back and a reload know their place. By a link, only the lesson that was last open does.
export function keepPlace(notebook, path) {
  const last = JSON.parse(localStorage.getItem(LAST));
  const isResumed = last?.path === path && !location.hash;
  const place = history.state?.place ?? (isResumed ? last.place : undefined);
  const remember = (place) => {
    history.replaceState({ place }, "");
    if (!Object.hasOwn(lessons, path)) return;
    localStorage.setItem(LAST, JSON.stringify({ path, title: lessons[path], place }));
  };
  remember(place);

  // The cells are drawn a few at a time, so the place is held until the reader takes over.
  const cell = notebook.widgets[place?.index];
  const growing = new ResizeObserver(() => {
    if (cell.node.offsetHeight) notebook.outerNode.scrollTop += topOf(cell, notebook) - place.top;
  });
  if (cell) growing.observe(notebook.viewportNode);
  let isRead = false;
  const takeOver = () => {
    growing.disconnect();
    isRead = true;
  };
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, takeOver, true);

  const note = () => {
    const index = firstInSight(notebook);
    if (isRead && index >= 0) remember({ index, top: topOf(notebook.widgets[index], notebook) });
  };
  let timer;
  notebook.outerNode.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, 100);
  });
  notebook.node.addEventListener("pointerup", note); // a link may be followed sooner than that
}
