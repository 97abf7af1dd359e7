// A tap acts once, and on purpose: the second half of a double tap meets a shield, and what cannot
// be taken back asks first.

import { on, recall, remember, subjectOf } from "./page.js";

const DOUBLE_TAP_MS = 400;
const REACTION_MS = 200; // Nobody aims at what has been there for less.
const AWAITED_MS = 3000;
const CONTROLS = "a[href], button, summary, label, input, [hx-get], [hx-post]";

/** The same text for the same control, however often the page has been drawn. */
export function identify(control) {
  if (!control) return "";
  const marks = ["name", "value", "href", "hx-get", "hx-post"].map((name) => control.getAttribute(name));
  const values = control.closest("[hx-vals]")?.getAttribute("hx-vals");
  return JSON.stringify([subjectOf(control), control.id || [control.tagName, marks, values]]);
}

// The shield

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays.
shield.addEventListener("click", (event) => event.stopPropagation());
let lastTap = null;
let lowering;

const ageOf = (tap) => (tap ? Date.now() - tap.time : Infinity);

function raiseShield(tap, atLeast = 0) {
  const duration = Math.max(DOUBLE_TAP_MS - ageOf(tap), atLeast);
  if (duration <= 0) return;
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), duration);
}

function shieldIfSlid() {
  if (ageOf(lastTap) > AWAITED_MS || lastTap.hasSlid) return;
  const under = document.elementsFromPoint(lastTap.x, lastTap.y).find((element) => element !== shield);
  const control = under?.closest(CONTROLS);
  if (!control || identify(control) === lastTap.identity) return;
  // The next die of a pool takes the place of the last, and may well show the same face.
  if (lastTap.countsEach && control.closest("[data-pool]") && subjectOf(control) === lastTap.subject) return;
  lastTap.hasSlid = true;
  raiseShield(lastTap, REACTION_MS);
}

on("click", ({ target, detail: taps, isTrusted, clientX: x, clientY: y }) => {
  const control = taps && isTrusted && target.closest(CONTROLS);
  if (!control) return;
  const countsEach = control.dataset.repeats === "";
  lastTap = { x, y, time: Date.now(), identity: identify(control), subject: subjectOf(control), countsEach };
  requestAnimationFrame(shieldIfSlid);
}, true);

export const shieldWrite = () => lastTap && !lastTap.countsEach && raiseShield(lastTap);

on("htmx:afterSettle", shieldIfSlid);
on("submit", (event) => !event.defaultPrevented && event.target.matches("[method=post]") && shieldWrite());
addEventListener("popstate", () => requestAnimationFrame(shieldIfSlid));
addEventListener("pagehide", () => remember("last tap", lastTap));
raiseShield(recall("last tap")); // The next page can come between the two halves.

// Confirmation

let isConfirmed = false;

export function withoutConfirming(act) {
  isConfirmed = true;
  act();
  isConfirmed = false;
}

// These listen while the event travels down, so a refusal reaches neither htmx nor the browser.
function confirmFirst(event, element) {
  if (isConfirmed || !element?.dataset.confirm || confirm(element.dataset.confirm)) return;
  event.preventDefault();
  event.stopPropagation();
}
on("click", (event) => confirmFirst(event, event.target.closest("[data-confirm]:not(form)")), true);
on("submit", (event) => confirmFirst(event, event.target), true);
