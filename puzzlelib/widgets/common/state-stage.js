// Shows the states of any puzzle. A look, as looks.py writes it, is one of
// { tiles }, { image } for the puzzle's own picture, and { text }.
import { box, make, makeSvg, prefersStillness, write } from "./dom.js";

const MOST_PAIRED = 60; // equal tiles on the move, above which any pairing will do
const LEAST_LEGIBLE = 6; // pixels
const ARROW_PATHS = {
  left: "M4 0H-4M0-4-4 0 0 4",
  right: "M-4 0H4M0-4 4 0 0 4",
  up: "M0 4V-4M-4 0 0-4 4 0",
  down: "M0-4V4M-4 0 0 4 4 0",
  clockwise: "M4.3 2.5A5 5 0 1 1 4.6-2M5-6V-1.7H.8",
  anticlockwise: "M-4.3 2.5A5 5 0 1 0-4.6-2M-5-6V-1.7H-.8",
};

function tilesOf(look) {
  return (look?.tiles ?? []).map(([label, colour, x, y, w = 1, h = 1, shape = "square"]) => {
    // A tile is known by its label, or else by its colour. A caption stays, whatever it says.
    const name = shape === "text" ? "" : label;
    const [kind, place] = [`${shape} ${name || colour}`, `${x} ${y} ${shape} ${name}`];
    return { label, colour, x, y, w, h, shape, kind, place };
  });
}

// Lays an element over a tile.
export function cover(element, { x, y, w, h }) {
  for (const [name, value] of Object.entries({ x: x - w / 2, y: y - h / 2, w, h })) {
    element.style.setProperty(`--${name}`, value);
  }
}

function lookInWords(look) {
  const isGrid = look.tiles?.every(([label, colour, , , w]) => !w && (label || !colour));
  const labels = look.tiles?.map(([label]) => label || (isGrid ? "_" : "")).filter(Boolean) ?? [];
  return labels.join(" ") || (look.text ?? "A picture of the state");
}

function groupedBy(field, tiles) {
  const groups = new Map(tiles.map((tile) => [tile[field], []]));
  for (const tile of tiles) groups.get(tile[field]).push(tile);
  return groups;
}

// Takes from `tiles` the one that has the least way to go.
function takeNearest(tiles, { x, y }) {
  if (tiles.length === 0 || tiles.length > MOST_PAIRED) return tiles.shift();
  const distances = tiles.map((tile) => Math.hypot(tile.x - x, tile.y - y));
  return tiles.splice(distances.indexOf(Math.min(...distances)), 1)[0];
}

// For each new tile, the old one that becomes it, if any. Those that can stay do.
function pairUp(oldTiles, tiles) {
  const standing = groupedBy("place", oldTiles);
  const staying = tiles.map((tile) => standing.get(tile.place)?.shift());
  const moving = groupedBy("kind", [...standing.values()].flat());
  const paired = tiles.map(
    (tile, index) => staying[index] ?? takeNearest(moving.get(tile.kind) ?? [], tile),
  );
  return { paired, leftOver: [...moving.values()].flat() };
}

export class StateStage {
  // `width`, `height` and `tile` are the most pixels for the whole and for one tile.
  // With the look of a `goal`, plain squares that are at home get a dot.
  constructor(look, { width = 640, height = 370, tile = 68, goal = null } = {}) {
    this.most = { width, height, tile };
    this.room = { lines: 1, lineLength: 1 };
    this.tiles = [];
    const homes = tilesOf(goal).filter((t) => t.label && t.shape === "square" && t.w === 1);
    const allDiffer = new Set(homes.map((home) => home.label)).size === homes.length;
    this.homes = new Set(allDiffer ? homes.map((home) => home.place) : []);

    this.layer = make("div", { className: "pz-layer", role: "img" });
    this.grid = box("pz-field", this.layer);
    this.picture = make("img", { className: "pz-state-picture" });
    this.words = box("pz-state-words");
    this.element = box("pz-stage pz-states", this.grid, this.picture, this.words);
    this.element.style.setProperty("--most-width", `${width}px`);
    this.element.style.setProperty("--most-height", `${height}px`);
    this.element.classList.toggle("pz-small-states", width < 250);
    this.show(look);
  }

  // The stage grows to hold a look, and never shrinks, so that what is under it stays put.
  makeRoomFor(look) {
    const { room, most } = this;
    for (const { x, y, w, h } of tilesOf(look)) {
      room.left = Math.min(room.left ?? x, x - w / 2);
      room.top = Math.min(room.top ?? y, y - h / 2);
      room.right = Math.max(room.right ?? x, x + w / 2);
      room.bottom = Math.max(room.bottom ?? y, y + h / 2);
    }
    room.columns = room.right - room.left || 1;
    room.rows = room.bottom - room.top || 1;
    const lines = (look.text ?? "").split("\n");
    room.lines = Math.max(room.lines, lines.length);
    room.lineLength = Math.max(room.lineLength, ...lines.map((line) => line.length));
    this.tilePixels = Math.min(most.tile, most.width / room.columns, most.height / room.rows);
    const { style } = this.element;
    for (const name of ["left", "top", "columns", "rows", "lines"]) {
      style.setProperty(`--${name}`, room[name]);
    }
    style.setProperty("--line-length", room.lineLength);
    style.setProperty("--tile", `${this.tilePixels}px`);
    style.setProperty("--type", 0.46);
  }

  show(look) {
    if (look === this.look) return;
    this.look = look;
    this.grid.hidden = !look.tiles;
    this.picture.hidden = !look.image;
    this.words.hidden = Boolean(look.tiles || look.image);
    this.element.classList.toggle("pz-tiled", Boolean(look.tiles));
    this.picture.alt = lookInWords(look);
    this.layer.setAttribute("aria-label", lookInWords(look));
    if (look.image) {
      this.picture.src = look.image;
      const markup = atob(look.image.split(",")[1]);
      this.picture.classList.toggle("pz-any-theme", markup.includes("color-scheme"));
    }
    this.words.textContent = this.words.hidden ? "" : look.text;
    this.makeRoomFor(look);
    const tiles = tilesOf(look);
    const { paired, leftOver } = pairUp(this.tiles, tiles);
    for (const tile of leftOver) tile.element.remove();
    this.tiles = tiles.map((tile, index) => this.drawTile(tile, index, paired[index]));
  }

  drawTile(tile, index, old) {
    const { label, colour, x, y, w, h, shape, place } = tile;
    const { room } = this;
    const element = old?.element ?? this.newTile(shape);
    const type = Math.min(0.46, 0.55 * h, (1.4 * w) / label.length) || 0;
    const isLegible = type * this.tilePixels >= LEAST_LEGIBLE;
    if (!(shape in ARROW_PATHS)) write(element.firstChild, isLegible ? label : "");
    cover(element, tile);
    element.style.zIndex = index;
    element.style.setProperty("--type", type);
    element.style.setProperty("--colour", colour);
    element.style.setProperty(
      "--wave",
      (x - room.left + y - room.top) / (room.columns + room.rows),
    );
    element.classList.toggle("pz-hollow", !colour);
    element.classList.toggle("pz-home", this.homes.has(place));
    // Whichever goes furthest passes over the others.
    const way = old && label ? Math.hypot(old.x - x, old.y - y) : 0;
    if (way) element.animate({ zIndex: Array(2).fill(1000 + Math.round(10 * way)) }, 240);
    return { ...tile, element };
  }

  newTile(shape) {
    const face = make("span", { className: "pz-face" });
    const element = make("div", { className: "pz-tile", "data-shape": shape }, face);
    if (shape in ARROW_PATHS) {
      const path = makeSvg("path", { d: ARROW_PATHS[shape] });
      face.append(makeSvg("svg", { viewBox: "-10 -10 20 20" }, path));
      element.classList.add("pz-arrow");
    }
    this.layer.append(element);
    if (this.tiles.length > 0 && !prefersStillness()) {
      element.animate([{ opacity: 0, offset: 0 }], 200);
    }
    return element;
  }

  // Gives a class to the tiles with these numbers, and takes it from the rest.
  mark(className, numbers) {
    const chosen = new Set(numbers);
    for (const [number, { element }] of this.tiles.entries()) {
      element.classList.toggle(className, chosen.has(number));
    }
  }
}
