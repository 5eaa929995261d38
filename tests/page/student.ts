// A student who knows a tree only by what a screen reader says of it, and works it by hand.
import assert from "node:assert/strict";

export interface TreeItem {
  name: string;
  level: number;
}

export interface HeardNode {
  name: string;
  /** Its letter. */
  title: string;
  children: HeardNode[];
}

/** The items come in the order that they are read out: parents before children. */
export function treeOf(items: TreeItem[]): HeardNode {
  const path: HeardNode[] = [];
  for (const { name, level } of items) {
    const node = { name, title: /^\w+/.exec(name)?.[0] ?? "", children: [] };
    path[level - 2]?.children.push(node);
    path[level - 1] = node;
  }
  assert(path[0]);
  return path[0];
}

/** A value to write at a node; or, without one, a cut above it. */
export interface Answer {
  node: HeardNode;
  value?: number;
}

export function workByAlphaBeta(root: HeardNode, cuts = true): Answer[] {
  const answers: Answer[] = [];
  const search = (node: HeardNode, alpha: number, beta: number): number => {
    const score = /leaf, score (\S+?)(,|$)/.exec(node.name)?.[1];
    if (score) return Number(score.replace("−", "-"));
    const isMax = node.name.includes("MAX to move");
    let value = isMax ? -Infinity : Infinity;
    for (const child of node.children) {
      if (cuts && alpha >= beta) {
        answers.push({ node: child });
      } else if (isMax) {
        value = Math.max(value, search(child, alpha, beta));
        alpha = Math.max(alpha, value);
      } else {
        value = Math.min(value, search(child, alpha, beta));
        beta = Math.min(beta, value);
      }
    }
    answers.push({ node, value });
    return value;
  };
  search(root, -Infinity, Infinity);
  return answers;
}
