// A picture cut up among the tiles, and the button that uploads another.
import { box, button, make } from "../common/dom.js";
import { say } from "../common/python.js";

const PICTURE_PIXELS = 1200; // the longest side that is kept
const MOST_MEGABYTES = 50;
const MOST_MEGAPIXELS = 80;

// An <img> knows its size before it is decoded, and turns a photograph as its EXIF says.
function loadImage(src) {
  return new Promise((resolve, reject) => {
    const image = make("img", { onload: () => resolve(image), onerror: reject, src });
  });
}

// The middle of an image, filling a canvas of these proportions.
function cropped(image, width, height, longest) {
  const zoom = longest / Math.max(width, height);
  const canvas = make("canvas", { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) });
  const cover = Math.max(canvas.width / image.naturalWidth, canvas.height / image.naturalHeight);
  const [w, h] = [image.naturalWidth * cover, image.naturalHeight * cover];
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, (canvas.width - w) / 2, (canvas.height - h) / 2, w, h);
  return canvas;
}

// Shrinks the file here: a photograph can be larger than Jupyter lets a message be.
async function readUpload(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`${file.name} is too large: the limit is ${MOST_MEGABYTES} MB.`);
  const url = URL.createObjectURL(file);
  try {
    const image = await loadImage(url).catch(() => null);
    if (!image?.naturalWidth) throw new Error(`${file.name} is not a picture that can be read. Try a JPEG or a PNG.`);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_MEGAPIXELS * 1e6) {
      throw new Error(`${file.name} is too large: ${width}×${height} pixels, and the limit is ${MOST_MEGAPIXELS} million.`);
    }
    const longest = Math.min(PICTURE_PIXELS, Math.max(width, height));
    return cropped(image, width, height, longest).toDataURL("image/jpeg", 0.88);
  } finally {
    URL.revokeObjectURL(url);
  }
}

// Sets --picture on `root`, of which each tile shows its own part.
export function pictureControls(model, root, link) {
  const chooser = make("input", { type: "file", accept: "image/*", hidden: true, onchange: upload });
  const numbers = button("Numbers", () => numbers.setAttribute("aria-pressed", root.classList.toggle("pz-numbered")));
  numbers.setAttribute("aria-pressed", false);
  const element = box("pz-row", button("Upload a picture", () => chooser.click()), numbers, chooser);
  let [shown, objectUrl] = [null, null];

  async function upload() {
    const [file] = chooser.files;
    if (!file) return;
    try {
      model.set("_picture", await readUpload(file));
      say(model, "");
      link.ping();
      show();
    } catch (error) {
      say(model, error.message);
    }
    chooser.value = ""; // so that the same file can be chosen again
  }

  async function show() {
    const [source, { extent, pictured }] = [model.get("_picture"), model.get("_scene")];
    const wanted = `${extent} ${source}`;
    element.hidden = !pictured;
    root.classList.toggle("pz-pictured", pictured);
    if (!pictured || wanted === shown) return;
    shown = wanted;
    const canvas = cropped(await loadImage(source), ...extent, PICTURE_PIXELS);
    const jpeg = atob(canvas.toDataURL("image/jpeg", 0.92).split(",")[1]);
    if (wanted !== shown) return;
    stop();
    objectUrl = URL.createObjectURL(new Blob([Uint8Array.from(jpeg, (c) => c.charCodeAt(0))], { type: "image/jpeg" }));
    root.style.setProperty("--picture", `url(${objectUrl})`);
  }

  const stop = () => objectUrl && URL.revokeObjectURL(objectUrl);
  return { element, show, stop };
}

// Tells each tile where its part of the picture lies, and adds the whole for when it is solved.
export function cutPicture(stage) {
  const { points, homes, extent } = stage.scene;
  stage.tiles.forEach((element, tile) => {
    const [x, y] = points[homes[tile]];
    element.style.setProperty("--home-x", x);
    element.style.setProperty("--home-y", y);
  });
  if (points.length === extent[0] * extent[1]) stage.field.append(box("pz-whole-picture"));
}
