// Scales a slide to the screen. It is done by a transform, under which a pointer's place and
// getBoundingClientRect() agree in every browser, as they do not under `zoom`.

// Lengths are for a screen of 1024×720, and grow with it. At scale 1, a board is as large as in
// the notebook.
const MARGIN = { side: 44, bottom: 40 };
const WORDS = { atOne: 28, alone: 32 }; // pixels
const CODE = { atOne: 16, largest: 26 }; // from there on, only boards and pictures grow
const SCALES = { least: 0.3, most: 3 };
export const LEGIBLE = 0.78;
const PICTURE = "[data-pz-slide][data-pz-picture]:not(.jp-mod-noOutputs)";
const DRAWN = ".jp-OutputArea-output :is(.pz-field, canvas, svg, img), .jp-RenderedMarkdown img";
const MAY_SCROLL =
  ".jp-OutputArea-output, .jp-RenderedMarkdown, pre, .cm-scroller, .pz-scroll, .pz-scrolls";

// Returns the scale, as on that screen.
export function fit({ screen, header, body: slide }) {
  const unit = Math.min(screen.clientWidth / 1024, screen.clientHeight / 720);
  const width = screen.clientWidth - 2 * MARGIN.side * unit;
  const height = screen.clientHeight - header.offsetHeight - MARGIN.bottom * unit;
  const set = (name, value) => slide.style.setProperty(`--pz-${name}`, value);
  const isDrawn = slide.querySelector(`[data-pz-slide] :is(${DRAWN})`);
  const hasCode = slide.querySelector(".jp-CodeCell[data-pz-slide], [data-pz-slide] pre");
  const largestWords = isDrawn || hasCode ? WORDS.atOne : WORDS.alone;

  function fitsAt(scale) {
    set("scale", scale);
    set("width", `${width / scale}px`);
    set("size", `${Math.min(WORDS.atOne, (largestWords * unit) / scale)}px`);
    set("code", `${Math.min(CODE.atOne, (CODE.largest * unit) / scale)}px`);
    return slide.offsetHeight * scale <= height && !isTooWide(slide);
  }

  // By bisection, to within 3%.
  function largestScale() {
    const atLargestText = (CODE.largest / CODE.atOne) * unit;
    let low = SCALES.least * unit;
    let high = atLargestText;
    if (fitsAt(atLargestText)) {
      if (!isDrawn) return atLargestText;
      low = atLargestText;
      high = SCALES.most * unit;
    }
    while (high / low > 1.03) {
      const middle = Math.sqrt(low * high);
      if (fitsAt(middle)) low = middle;
      else high = middle;
    }
    fitsAt(low);
    return low;
  }

  // Words go above their picture, or beside it if that makes it clearly larger.
  slide.classList.remove("pz-beside");
  set("indent", "0px");
  set("gap", "0.5em");
  let scale = largestScale();
  if (isWordsAndPicture(slide)) {
    const stacked = pictureWidth(slide);
    slide.classList.add("pz-beside");
    const other = largestScale();
    if (other > scale && pictureWidth(slide) > 1.08 * stacked) scale = other;
    else slide.classList.remove("pz-beside");
  }
  // Room to spare goes between the paragraphs.
  for (const gap of ["1em", "0.75em", "0.5em"]) {
    set("gap", gap);
    if (fitsAt(scale)) break;
  }
  const fitted = slide.offsetHeight;
  set("indent", `${roomBesideWidgets(slide) / scale / 2}px`);
  if (slide.offsetHeight > fitted || isTooWide(slide)) set("indent", "0px");
  const spare = Math.max(0, height - slide.offsetHeight * scale);
  set("left", `${MARGIN.side * unit}px`);
  set("top", `${header.offsetHeight + Math.min(0.3 * spare, 48 * unit)}px`);
  return scale / unit;
}

export function overflows({ screen, body: slide }) {
  const { bottom } = slide.getBoundingClientRect();
  return bottom > screen.getBoundingClientRect().bottom || isTooWide(slide);
}

// Makes room for a slide that has grown a little, with no new layout. False if that will not do.
export function squeeze({ screen, body: slide }) {
  const { top, width, height } = slide.getBoundingClientRect();
  const share = (screen.clientHeight - 1 - top) / height;
  if (share < 0.8 || isTooWide(slide)) return false;
  slide.style.setProperty("--pz-scale", (share * width) / slide.offsetWidth);
  return true;
}

function isTooWide(slide) {
  const parts = [...slide.querySelectorAll(`[data-pz-slide] :is(${MAY_SCROLL})`)];
  const isFolded = (part) => part.closest(".jp-Cell > *").offsetHeight === 0;
  return parts.some((part) => part.scrollWidth > part.clientWidth + 1 && !isFolded(part));
}

// Widgets are centred by an indent, as CSS would move them whenever their words changed.
function roomBesideWidgets(slide) {
  if (!slide.querySelector("[data-pz-slide] .pz")) return 0;
  const parts = [...slide.querySelectorAll("[data-pz-slide] .pz :not(div:has(div, button))")];
  const right = parts.reduce((most, part) => Math.max(most, part.getBoundingClientRect().right), 0);
  return Math.max(0, slide.getBoundingClientRect().right - right);
}

function isWordsAndPicture(slide) {
  const code = [...slide.querySelectorAll(".jp-CodeCell[data-pz-slide]")];
  const words = [...slide.querySelectorAll("[data-pz-slide] :is(.pz-words, .jp-MarkdownOutput)")];
  return code.length === 1 && code[0].matches(PICTURE) && words.some((part) => part.offsetHeight);
}

function pictureWidth(slide) {
  const drawn = slide.querySelector(`${PICTURE} :is(${DRAWN})`);
  return drawn?.getBoundingClientRect().width ?? 0;
}
