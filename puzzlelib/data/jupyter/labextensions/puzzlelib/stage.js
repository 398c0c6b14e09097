// Puts one slide on the screen: its title, its cells, and the text that their metadata holds.
import { isPrediction } from "./veil.js";

export class Stage {
  constructor(notebook) {
    this.notebook = notebook;
    this.screen = notebook.node;
    this.body = notebook.viewportNode;
    this.header = document.createElement("header");
    this.header.className = "pz-deck-title";
    this.rendered = new Map(); // from a slide to its title, and from a cell to its text
  }

  async render(slides) {
    const { rendermime } = this.notebook;
    const render = async (owner, markdown) => {
      const renderer = rendermime.createRenderer("text/markdown");
      renderer.addClass("pz-words");
      await renderer.renderModel(rendermime.createModel({ data: { "text/markdown": markdown } }));
      this.rendered.set(owner, renderer.node);
    };
    const withText = slides.flatMap((slide) => slide.cells).filter((cell) => cell.text);
    await Promise.all([
      ...slides.map((slide) => render(slide, slide.title)),
      ...withText.map((cell) => render(cell, cell.text)),
    ]);
  }

  // A fragment has its room from the start, so that nothing moves when it appears.
  show(slide, shown) {
    this.shown = shown;
    if (slide !== this.slide) this.setSlide(slide);
    this.mark(this.cells);
  }

  setSlide(slide) {
    this.clear();
    this.slide = slide;
    this.cells = slide.cells;
    this.header.replaceChildren(this.rendered.get(slide));
    this.header.toggleAttribute("data-pz-cover", slide.number === 1 && /^# /.test(slide.title));
    this.header.toggleAttribute("data-pz-borrowed", !slide.hasOwnTitle);
    this.screen.prepend(this.header);
    slide.cells[0].node.toggleAttribute("data-pz-titled", slide.hasOwnTitle);
    for (const cell of slide.cells) {
      const { node, widget, text } = cell;
      if (widget.model.type === "markdown") widget.rendered = true;
      if (text) node.prepend(this.rendered.get(cell));
      const isReplaced = Boolean(text) && widget.model.type !== "code" && !isPrediction(cell);
      node.toggleAttribute("data-pz-replaced", isReplaced);
      node.toggleAttribute("data-pz-picture", cell.isPicture && widget.model.type === "code");
    }
    this.mark(slide.cells);
    // Only now, since a formula takes its size from the words round it.
    for (const node of this.screen.querySelectorAll(".pz-words:not(:has(mjx-container))")) {
      this.notebook.rendermime.latexTypesetter?.typeset(node);
    }
  }

  clear() {
    this.header.remove();
    this.body.classList.remove("pz-beside");
    for (const cell of this.slide?.cells ?? []) {
      this.rendered.get(cell)?.remove();
      delete cell.node.dataset.pzSlide;
      delete cell.node.dataset.pzTitled;
    }
  }

  mark(cells) {
    this.cells = cells;
    this.visible = cells.filter((cell) => this.shown.includes(cell));
    for (const { node } of this.slide.cells) delete node.dataset.pzSlide;
    for (const cell of cells) {
      cell.node.dataset.pzSlide = this.visible.includes(cell) ? "shown" : "waiting";
    }
  }
}
