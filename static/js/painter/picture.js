// The scenery is the server's. A hex that has changed since shows its brush's swatch at once.

import * as camera from "../battlefield/camera.js";
import { served } from "./draft.js";
import { centre, isSameSize, signAt, viewBox } from "./grid.js";

const byId = (id) => document.getElementById(id);
export const brushes = [...document.querySelectorAll("[name=brush]")];
export const brushOf = (sign) => brushes.find(({ dataset }) => dataset.sign === sign);

let drawn = served; // The map that the scenery is of.
export const drawnRows = () => drawn;

function stamp(href, hex, kind = "") {
  const [x, y] = centre(hex);
  return `<use href="#${href}" class="${kind}" x="${x}" y="${y}"/>`;
}

export function show(rows) {
  const fits = isSameSize(rows, drawn);
  const hexes = rows.flatMap((signs, row) => [...signs].map((_, column) => [column, row]));
  const wet = hexes.filter((hex) => !fits || signAt(rows, hex) !== signAt(drawn, hex));
  byId("wet").innerHTML = wet.map((hex) => stamp(`swatch-${brushOf(signAt(rows, hex)).value}`, hex)).join("");
  byId("scenery").classList.toggle("outgrown", !fits);
  byId("painter").classList.toggle("behind", wet.length > 0);

  const box = viewBox(rows);
  const shown = byId("pieces").getAttribute("viewBox");
  if (shown === box.join(" ")) return;
  byId("pieces").setAttribute("viewBox", box.join(" "));
  byId("scenery").style.aspectRatio = `${box[2]} / ${box[3]}`;
  camera.showWhole(true);
  if (shown) showSize(rows); // On arrival the fields may hold typing that has outlived a reload.
}

function showSize(rows) {
  for (const [id, value] of Object.entries({ width: rows[0].length, height: rows.length })) {
    Object.assign(byId(id), { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** Take the server's answer. What has not changed is left, so that it is not read aloud again. */
export function receive({ rows, picture, verdict, findings }) {
  drawn = rows;
  byId("scenery").innerHTML = picture;
  for (const [id, html] of Object.entries({ verdict, findings })) {
    Idiomorph.morph(byId(id), html, { morphStyle: "innerHTML" });
  }
}

/** Outline the hexes that the brush would paint, and their twins. */
export function showCursor(hexes = [], twins = []) {
  const outlines = [...hexes.map((hex) => stamp("hex", hex)), ...twins.map((hex) => stamp("hex", hex, "twin"))];
  byId("cursor").innerHTML = outlines.join("");
}

export const bringIntoView = () => byId("viewport").scrollIntoView({ block: "nearest" });

export function pointOut(shape) {
  const { x, y, width, height } = shape.getBBox();
  bringIntoView();
  camera.frame([x, y, x + width, y + height]);
  if (!camera.isCalm()) shape.animate({ opacity: [1, 0, 1] }, { duration: 500, iterations: 3 });
}
