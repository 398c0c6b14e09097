// Sphinx adds this to its search page, whose Scorer and Search it adjusts.

const QUERY = (new URLSearchParams(location.search).get("q") ?? "").toLowerCase();
const IS_CODE = /\w[._]\w/.test(QUERY);

function stemsOf(text) {
  const words = splitQuery(text.toLowerCase()).filter((word) => !stopwords.has(word));
  return new Set(words.map((word) => new Stemmer().stemWord(word)));
}

// A term's own page comes first, and then the pages whose titles have most of the words.
Scorer.score = ([page, title, , , sphinxScore]) => {
  const [asked, own] = [stemsOf(QUERY), stemsOf(title)];
  const shared = [...asked].filter((stem) => own.has(stem)).length;
  const score = sphinxScore + (30 * shared) / Math.max(1, asked.size);
  if (page.startsWith("term-")) {
    const isNamed = shared === asked.size && shared === own.size;
    const isSpeltSo = QUERY.includes(title.toLowerCase()); // "inverse" has the stem of "inversion"
    return score + 100 * isNamed + 10 * isSpeltSo - title.length / 100;
  }
  if (page === "reference" && IS_CODE) return score + 100;
  const lesson = Number.parseInt(page, 10);
  return Number.isNaN(lesson) ? score - 3 : score - lesson / 10;
};

// Sphinx indexes no numbers. This step, which is meant for names in code, finds those in titles.
Search.performObjectSearch = (word) => {
  const { docnames, filenames, titles } = Search._index;
  const hits = titles.map((title, at) => [
    docnames[at],
    title,
    "",
    null,
    Scorer.term,
    filenames[at],
  ]);
  return hits.filter(([, title]) => /^\d+$/.test(word) && splitQuery(title).includes(word));
};

// An excerpt must give nothing away: no prediction's answer, no hint and no solution.
const UNQUOTED = "h1, .tag-predict ~ .cell, details, .no-search, .headerlink, script";
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of page.querySelectorAll(UNQUOTED)) part.remove();
  return page.querySelector(`article ${anchor}`).textContent;
};
