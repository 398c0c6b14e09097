// The list of files: the lessons, the learner's own, and a way to add one.
import { addressOf, element, lessons } from "./bar.js";
import { claim, save } from "./saving.js";

const OURS = ["figures", "glossary.md", "contents.md", "puzzlelib-course.json"];

const dialog = document.getElementById("pz-file-list");

export async function showFiles(copies, news = "") {
  const item = (path, title = path) =>
    element("li", {}, element("a", { href: addressOf(path) }, title));
  const isOwn = (path) => !(path in lessons || OURS.includes(path) || path.startsWith("."));
  const own = (await copies.list()).filter(isOwn).map((path) => item(path));
  const [ownList, lessonList] = dialog.querySelectorAll("ul");
  ownList.replaceChildren(...(own.length ? own : [element("li", {}, "None yet.")]));
  lessonList.replaceChildren(...Object.entries(lessons).map((lesson) => item(...lesson)));

  const take = async (file) => {
    if (!file) return;
    const refusal = (error) => `${file.name}: ${error.message}`;
    await showFiles(copies, await upload(copies, file).catch(refusal));
  };
  const chooser = dialog.querySelector("input");
  chooser.onchange = () => {
    take(chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again
  };
  dialog.ondragover = (event) => event.preventDefault();
  dialog.ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
  dialog.querySelector("output").value = news;
  if (!dialog.open) dialog.showModal();
}

// Returns what to tell the learner. Nothing is overwritten.
async function upload(copies, file) {
  const isNotebook = file.name.endsWith(".ipynb");
  const model = isNotebook ? await asNotebook(file) : await asBytes(file);
  claim(file.name);
  await save();
  const earlier = (await copies.has(file.name)) && (await copies.setAside(file.name));
  await copies.contents.save(file.name, model);
  if (isNotebook) location.assign(addressOf(file.name));
  return `${file.name} is here now.${earlier ? ` The one before it is kept as ${earlier}.` : ""}`;
}

async function asNotebook(file) {
  const content = await new Response(file).json().catch(() => null);
  const isCell = (cell) => cell?.cell_type && cell.metadata;
  if (!(content?.metadata && content.cells?.every?.(isCell))) {
    throw new Error("This is not a notebook, or it is damaged.");
  }
  return { type: "notebook", format: "json", content };
}

async function asBytes(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { type: "file", format: "base64", content };
}
