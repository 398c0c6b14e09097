// What each press of a clicker shows.
import { isPrediction, isSolution } from "./veil.js";

const OPENING_HEADING = /^\s*(#{1,6} .*)/;
const HEADINGS = /^#{1,6} .*/gm;
const FENCED_CODE = /^```[\s\S]*?^```/gm;

// A step is { slide, cells, answers }: the cells that this press adds, or else the prediction that
// it answers. A slide is { number, title, hasOwnTitle, cells }, and its title is Markdown.
export function stepsOf(notebookCells) {
  const cells = notebookCells.map(withSlideshow);
  const hasTypes = cells.some((cell) => cell.type);
  const steps = [];
  let pending = "slide";
  let section = "";
  let slide = { number: 0 };
  for (const cell of cells) {
    const above = section;
    section = cell.prose.replace(FENCED_CODE, "").match(HEADINGS)?.at(-1) ?? section;
    if (cell.type === "skip" || cell.type === "notes") continue;
    if (cell.type === "slide" || cell.type === "subslide") pending = "slide";
    if (!hasTypes && cell.startsSection) pending = "slide";
    if (cell.type === "fragment" || isSolution(cell)) pending ??= "fragment";
    if (!cell.text && cell.source.trim() === "") continue;

    if (pending === "slide") {
      const own = headingOf(cell.text || cell.prose);
      const title = own ?? headingOf(cell.prose) ?? above;
      slide = { number: slide.number + 1, title, hasOwnTitle: Boolean(own), cells: [] };
    }
    if (pending) steps.push({ slide, cells: [] });
    slide.cells.push(cell);
    steps.at(-1).cells.push(cell);
    if (isPrediction(cell)) steps.push({ slide, cells: [], answers: cell });
    pending = isPrediction(cell) ? "slide" : null; // what follows would give the answer away
  }
  return steps;
}

const headingOf = (markdown) => OPENING_HEADING.exec(markdown)?.[1];

function withSlideshow(cell) {
  const { model } = cell.widget;
  const { slide_type: type, text, code } = model.getMetadata("slideshow") ?? {};
  return {
    ...cell,
    type: type === "-" ? undefined : type,
    text: typeof text === "string" ? text.trim() : "",
    prose: model.type === "markdown" ? cell.source : "",
    isPicture: code === false || cell.tags.includes("picture") || cell.tags.includes("folded"),
  };
}
