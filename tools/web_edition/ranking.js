// Sphinx adds this to its search page, whose Scorer and Search it adjusts.

Scorer.score = ([page, title, , , score]) => {
  const isTerm = page.startsWith("term-");
  const isLesson = /^\d/.test(page);
  if (!isTerm) return isLesson ? score : score - 3;
  // A term that is named comes first, and "inversion" before "inversion count".
  return score + (score >= Scorer.title ? 100 : 1) - title.length / 100;
};

// An excerpt must give nothing away: no prediction's answer, no hint and no solution.
const UNQUOTED = "h1, .tag-predict ~ .cell, details, .no-search, .headerlink, script";
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of page.querySelectorAll(UNQUOTED)) part.remove();
  return page.querySelector(`article ${anchor}`).textContent;
};
