// Painting with a finger, a mouse or the keyboard.

import * as camera from "../battlefield/camera.js";
import * as draft from "./draft.js";
import { around, centre, hexAt, hexesAlong, isSame, signAt, twinOf, withSign } from "./grid.js";
import { brushes, brushOf, showCursor } from "./picture.js";

const PINCH_MS = 400; // A second finger within this time means that the first was no stroke.
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

const byId = (id) => document.getElementById(id);
const viewport = byId("viewport");
const brush = () => brushes.find(({ checked }) => checked).dataset;
const isStamp = () => "stamp" in brush();

function covered(hex) {
  const hexes = byId("wide").checked && !isStamp() ? around(hex) : [hex];
  return hexes.filter((each) => signAt(draft.rows(), each));
}

const twinsOf = (hexes) => (byId("mirror").checked ? hexes.map((hex) => twinOf(draft.rows(), hex)) : []);
const pointAt = (hex) => showCursor(covered(hex), twinsOf(covered(hex)));

function paint(path) {
  const hexes = path.flatMap(covered);
  let rows = draft.rows();
  for (const hex of twinsOf(hexes)) rows = withSign(rows, hex, brush().twin);
  for (const hex of hexes) rows = withSign(rows, hex, brush().sign);
  if (!draft.isPainting() || !isSame(rows, draft.rows())) draft.sketch(rows);
}

// A finger or a mouse

let stroke = null;

function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId("pieces").getScreenCTM().inverse());
  return [x, y];
}

function endStroke({ isKept }) {
  stroke = null;
  if (isKept) draft.commit(draft.rows());
  else draft.sketch(null);
}

viewport.addEventListener("pointerdown", (event) => {
  if (stroke) return endStroke({ isKept: event.timeStamp - stroke.began > PINCH_MS });
  if (!event.isPrimary || event.button || byId("pan").checked) return;
  event.preventDefault(); // With no `mousedown`, the camera does not take it for a drag.
  viewport.focus({ preventScroll: true, focusVisible: false });
  viewport.setPointerCapture(event.pointerId);
  camera.stop();
  stroke = { pointer: event.pointerId, point: pointOf(event), began: event.timeStamp };
  paint([hexAt(stroke.point)]);
});

viewport.addEventListener("pointermove", (event) => {
  const point = pointOf(event);
  if (event.pointerType === "mouse" && !byId("pan").checked) pointAt(hexAt(point));
  if (stroke?.pointer !== event.pointerId || isStamp()) return;
  paint(hexesAlong(stroke.point, point));
  stroke.point = point;
});

for (const name of ["pointerup", "pointercancel"]) {
  viewport.addEventListener(name, ({ pointerId }) => stroke?.pointer === pointerId && endStroke({ isKept: true }));
}
viewport.addEventListener("pointerleave", () => showCursor());
viewport.addEventListener("contextmenu", (event) => event.preventDefault()); // The right button pans.

// The keyboard

let cursor = null;

function moveCursor([east, south]) {
  const rows = draft.rows();
  const [column, row] = cursor ?? [rows[0].length >> 1, rows.length >> 2];
  const within = (place, count) => Math.max(0, Math.min(count - 1, place));
  cursor = [within(column + east, rows[0].length), within(row + south, rows.length)];
  camera.frame([...centre(cursor), ...centre(cursor)], { isAtOnce: true });
}

function paintAtCursor(path) {
  paint(path);
  draft.commit(draft.rows());
}

function tellOfCursor() {
  pointAt(cursor);
  const name = byId("painter").dataset.columns.split(" ")[cursor[0]] + (cursor[1] + 1);
  byId("spoken").textContent = `${name}: ${brushOf(signAt(draft.rows(), cursor)).dataset.label}`;
}

viewport.addEventListener("keydown", (event) => {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || stroke) return;
  if (key in WAYS || key === " " || key === "Enter") {
    moveCursor([0, 0]); // The map may have shrunk.
    const from = cursor;
    if (key in WAYS) moveCursor(WAYS[key]);
    if (!(key in WAYS) || (shiftKey && !isStamp())) paintAtCursor([from, cursor]);
    tellOfCursor();
  } else if (brushes[key - 1]) {
    brushes[key - 1].click();
    byId("spoken").textContent = brush().label;
  } else if (key in ZOOMS) camera.zoomBy(ZOOMS[key]);
  else return;
  event.preventDefault();
});

viewport.addEventListener("keyup", ({ key }) => {
  if (key !== "Tab") return;
  moveCursor([0, 0]);
  tellOfCursor();
});
viewport.addEventListener("blur", () => showCursor());
