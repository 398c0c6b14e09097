// Links are real addresses, and the browser's history knows how far a lesson has been read.
import { addressOf } from "./bar.js";

export function linkByAddress(app) {
  const createNew = ({ context, node }) => {
    context.urlResolver.getDownloadUrl = async (path) => addressOf(decodeURIComponent(path));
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
  const link = event.target.closest('a[href^="index.html?path="]');
  if (!link) return;
  event.stopPropagation(); // JupyterLab would open it in this page, beside the first
  if (link.search.endsWith("glossary.md")) link.target = "_blank"; // so that Python runs on
}

export function keepPlace(notebook) {
  const scroller = notebook.outerNode;
  const index = history.state?.cell;
  if (index) notebook.scrollToItem(index, "start").catch(() => {}); // a later scroll cancels it
  let timer;
  scroller.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const { top } = scroller.getBoundingClientRect();
      const cell = notebook.widgets.findIndex(
        ({ node }) => node.getBoundingClientRect().bottom > top,
      );
      history.replaceState({ cell }, "");
    }, 100);
  });
}
