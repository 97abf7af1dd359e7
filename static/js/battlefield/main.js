// The battlefield's picture: after each answer, show what happened and then what is selected.

import * as camera from "./camera.js";
import { play } from "./effects.js";
import { followPointing } from "./pointing.js";

const LINGER_MS = 450; // on an action's last effect, before the camera leaves it

const pieces = () => document.getElementById("pieces");
const parseBox = (text) => (text ? text.split(" ").map(Number) : null);
const boxOf = (name) => parseBox(pieces().dataset[name]);

let framed = null;
let later = [];

const cancelLater = () => later.forEach(clearTimeout);

function frameSelection(isAtOnce) {
  framed = pieces().dataset.view;
  const [view, near] = [boxOf("view"), boxOf("nearView") ?? undefined];
  if (view) camera.frame(view, { near, isCloseUp: "closeUp" in pieces().dataset, isAtOnce });
}

function update() {
  const { views, duration } = play();
  if (views.length) {
    cancelLater();
    framed = null;
    later = views.map(({ box, delay }) => setTimeout(() => camera.frame(parseBox(box)), delay));
    later.push(setTimeout(frameSelection, duration + LINGER_MS));
  } else if (pieces().dataset.view !== framed) {
    // While it is the same, the player's own pan and zoom stay.
    cancelLater();
    frameSelection();
  }
}

// The ground never moves under a hand.
function leaveAlone() {
  cancelLater();
  camera.stop();
}

const viewport = document.getElementById("viewport");
viewport.addEventListener("pointerdown", leaveAlone);
viewport.addEventListener("wheel", leaveAlone, { passive: true });
viewport.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[key];
  if (factor && !ctrlKey && !metaKey) camera.zoomBy(factor);
});

document.querySelector("[data-zoom]").addEventListener("click", () => {
  leaveAlone();
  if (camera.isWhole()) camera.closeIn(boxOf("view"));
  else camera.showWhole();
});

// On a phone the tiles lie below the picture, which is where the answer to a tap on one shows.
document.getElementById("board")?.addEventListener("click", ({ target }) => target.closest("a") && scrollTo(0, 0));

// Chances that arrive after the selection has changed are dropped.
document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (target.id !== "chances") return;
  target.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap &&= target.isConnected));
});

function start() {
  camera.showWhole(true);
  frameSelection(true);
}

let width = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== width || camera.isWhole()) start(); // A phone's toolbar changes only the height.
  width = innerWidth;
});

// With the picture at the top of the window, a phone has room for the step's words under it.
const showReplay = () => document.querySelector(".replay")?.scrollIntoView();
if (new URLSearchParams(location.search).has("step")) showReplay();

document.addEventListener("morphed", ({ target }) => {
  if (target.matches(".replay")) showReplay();
  if (target.contains(viewport)) update();
});
camera.followGestures();
followPointing();
start();
play();
