// Cuts a slide that is too full into parts, between its paragraphs.
import { isPrediction } from "./veil.js";

const CUT_BETWEEN = ".jp-RenderedMarkdown, blockquote, ul, ol";
const HEADING = "h1, h2, h3, h4";

// A block is { cell, node, heads }: a paragraph or a whole cell, and the blocks that stay in view
// with it: in a quote, the claim.
export function blocksOf(cells) {
  const blocks = [];
  let claim = null;
  for (const cell of cells) {
    const prose = !isPrediction(cell) && cell.node.querySelector(".jp-MarkdownOutput");
    for (const node of prose?.children?.length ? leavesOf(prose) : [cell.node]) {
      const isProof = claim?.node.parentElement.contains(node);
      const block = { cell, node, heads: isProof ? [claim] : [] };
      if (!isProof && node.matches("blockquote > :first-child")) claim = block;
      blocks.push(block);
    }
  }
  return blocks;
}

function leavesOf(node) {
  return node.matches(CUT_BETWEEN) ? [...node.children].flatMap(leavesOf) : [node];
}

// Each part is a list of blocks, and takes as many as `fit` allows.
export function partsOf(blocks, fit) {
  const parts = [[]];
  for (const block of blocks) {
    const part = parts.at(-1);
    const isBare = part.every(
      (other) => block.heads.includes(other) || other.node.matches(HEADING),
    );
    if (isBare || fit([...part, block])) part.push(block);
    else parts.push([block]);
  }
  return parts;
}

// Hides the paragraphs that are not in a part, and returns the cells that have something left.
export function keepOnly(part, blocks) {
  const kept = [...part[0].heads, ...part];
  const cells = new Set(kept.map(({ cell }) => cell));
  for (const { cell, node } of blocks) {
    for (let at = node; at?.closest(".jp-MarkdownOutput"); at = at.parentElement) {
      const isKept = !cells.has(cell) || kept.some((block) => at.contains(block.node));
      at.toggleAttribute("data-pz-elsewhere", !isKept);
    }
  }
  return [...cells];
}
