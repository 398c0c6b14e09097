// The learner's copies of the lessons, which hide the site's. The rule is that of
// puzzlelib/course/copying.py: a copy that is still as we wrote it is ours to replace or remove,
// and any other is never changed. But here every copy is run and saved, so outputs do not count.
import { digest } from "../puzzlelib/veil.js";
import { lessons } from "./bar.js";
import { UNMARKED } from "./unmarked.js";

const MARK = "puzzlelib.version"; // in a copy's metadata: the version that it began as
const LESSON_FILE = /^\d\d-([\w-]+?)(?:-earlier\d*)?\.ipynb$/;

export const sourceOf = (cell) => [cell.source].flat().join("");

export function versionOf({ cells }) {
  const written = cells.filter((cell) => sourceOf(cell).trim()); // Shift+Enter adds empty ones
  const parts = (cell) => {
    const { tags = [], slideshow = {} } = cell.metadata;
    return [cell.cell_type, sourceOf(cell), tags, slideshow.slide_type, slideshow.text];
  };
  return digest(JSON.stringify(written.map(parts)));
}

// The notebook that a file's lesson has today. A lesson keeps its name, but not its number.
function currentOf(path) {
  const nameIn = (file) => LESSON_FILE.exec(file)?.[1];
  return Object.keys(lessons).find((notebook) => nameIn(notebook) === nameIn(path));
}

function isUntouched(copy) {
  const version = versionOf(copy);
  return version === copy.metadata[MARK] || UNMARKED.has(version);
}

function ifMissing(error) {
  if (error.response?.status !== 404) throw error;
}

export class Copies {
  constructor(contents) {
    this.contents = contents;
  }

  async has(path) {
    return Boolean(await this.contents.get(path, { content: false }).catch(ifMissing));
  }

  async read(path) {
    const options = { content: true, format: "json" };
    return (await this.contents.get(path, options).catch(ifMissing))?.content;
  }

  // The latest first.
  async list() {
    const { content: files } = await this.contents.get("", { content: true });
    files.sort((one, other) => other.last_modified.localeCompare(one.last_modified));
    return files.map(({ path }) => path);
  }

  // The site's own version, if the path is that of a lesson.
  async shipped(path) {
    if (!Object.hasOwn(lessons, path)) return undefined;
    this.fetched ??= fetch(`../files/${path}`, { cache: "no-cache" }).then((reply) => reply.json());
    return this.fetched;
  }

  // Brings an untouched copy up to date. Returns the path to open, which an old number changes.
  async settle(path) {
    const current = currentOf(path);
    if (!current) return path;
    if (current !== path) return (await this.clearAway(path)) ? this.settle(current) : path;
    const shipped = await this.shipped(path);
    const copy = await this.read(path);
    const version = versionOf(shipped);
    const isAlike = versionOf(copy) === version;
    if (isAlike ? copy.metadata[MARK] !== version : isUntouched(copy)) {
      const kept = isAlike ? copy : shipped;
      const content = { ...kept, metadata: { ...kept.metadata, [MARK]: version } };
      await this.contents.save(path, { type: "notebook", format: "json", content });
    }
    return path;
  }

  // Removes an untouched copy. Returns whether nothing is left.
  async clearAway(path) {
    const copy = await this.read(path);
    if (copy && !isUntouched(copy)) return false;
    await this.contents.delete(path);
    return true;
  }

  // How an open notebook stands to its lesson, if it has one.
  async standing(path, model) {
    const current = currentOf(path);
    if (current !== path) return { current };
    const version = versionOf(await this.shipped(path));
    return {
      current,
      isOutdated: model.getMetadata(MARK) !== version,
      keep: () => model.setMetadata(MARK, version),
      earlier: versionOf(model.toJSON()) === version && (await this.earlierWork(path)),
    };
  }

  // The copy of this lesson that was last changed or set aside.
  async earlierWork(path) {
    for (const other of await this.list()) {
      if (other !== path && currentOf(other) === path && !(await this.clearAway(other)))
        return other;
    }
    return undefined;
  }

  // Gives a file a name that is free: a-earlier.ipynb, a-earlier2.ipynb...
  async setAside(path) {
    for (let number = 1; ; number++) {
      const name = path.replace(/(\.[^.]*)?$/, `-earlier${number > 1 ? number : ""}$1`);
      if (!(await this.has(name))) return (await this.contents.rename(path, name)).path;
    }
  }
}
