// The map as it is now, with undo. The field of its text is what gets saved, and site/typing.js
// keeps that over a reload; this keeps the history beside it.

import { on, recall, remember, subjectOf } from "../site/page.js";
import { isTyped } from "../site/typing.js";
import { isSame, textOf } from "./grid.js";

const MOST_STEPS = 100;
const painter = document.getElementById("painter");
const store = `painting ${location.pathname} ${subjectOf(painter)}`;

export const field = document.getElementById("map");
export const served = painter.dataset.rows.split(" ");

const history = (isTyped(field) && recall(store)) || { steps: [served], at: 0 };
let stroke = null; // The map under a finger that has not been lifted.

export const rows = () => stroke ?? history.steps[history.at];
export const isPainting = () => stroke !== null;
export const canGo = (by) => history.at + by in history.steps;

const announce = () => painter.dispatchEvent(new Event("painted"));

function writeText() {
  field.value = textOf(rows());
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Show a stroke so far. With null, drop it. */
export function sketch(changed) {
  stroke = changed;
  announce();
}

/** One step of undo. A map that was read from the field leaves the text as it was typed. */
export function commit(changed, { isFromText = false } = {}) {
  if (!isFromText) stroke = null;
  if (!isSame(changed, history.steps[history.at])) {
    history.steps = [...history.steps.slice(0, history.at + 1), changed].slice(-MOST_STEPS);
    history.at = history.steps.length - 1;
  }
  if (!isFromText) writeText();
  announce();
}

export function go(by) {
  if (stroke || !canGo(by)) return;
  history.at += by;
  writeText();
  announce();
}

const keep = () => remember(store, history);
addEventListener("pagehide", keep);
on("visibilitychange", keep);
