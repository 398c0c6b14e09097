// What a page can know only once it is open.

// The edition that runs Python cannot be opened from a disk.
if (location.protocol === "file:") {
  document.body.classList.add("from-a-disk");
  for (const link of document.querySelectorAll(".with-python")) {
    link.href = link.dataset.page ?? "install.html";
    if (!link.dataset.page) link.textContent = "Run the course on your computer";
  }
}

// Sphinx gives the headings of the contents no level, which a screen reader needs.
for (const caption of document.querySelectorAll(".caption[role=heading]")) caption.ariaLevel = 2;

// On a phone, the outline would stay in front of the section that it has led to.
document.querySelector(".toc-tree")?.addEventListener("click", () => {
  document.getElementById("__toc").checked = false;
});

// Whatever is too wide for the screen scrolls, so the keyboard must be able to reach it.
const widths = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});
for (const node of document.querySelectorAll("article :is(pre, .table-wrapper, .output, math)")) {
  widths.observe(node);
}

// A search leads to a page, which is long, so go on to the first match that is in view.
function goToFirstMatch() {
  const matches = [...document.querySelectorAll("article section .highlighted")];
  const seen = matches.find((match) => match.checkVisibility({ visibilityProperty: true }));
  seen?.scrollIntoView({ block: "center", behavior: "instant" });
}
// Sphinx marks the matches 10 ms after the page is read.
if (!location.hash) addEventListener("load", () => setTimeout(goToFirstMatch, 50));
