// Plays new effects one after another, and walks tokens to their new hexes.
// The page is already in its final state, so nothing here can hold up a tap.

import { isCalm } from "./camera.js";

const LONGEST_MS = 3200; // A longer action is played quicker, but for its stamps.
const EACH_FURTHER_MS = 900; // for each of several that come together, such as the rounds of "Fight all"
const LONGEST_RUN_MS = 8000;
const CAMERA_MS = 250; // to go from one of those to the next
const SLIDE_MS = 250;

let played = new Set();
let places = new Map();

const placeOf = (token) => token.getAttribute("transform").match(/-?\d+/g).map(Number);
const translation = ([x, y]) => ({ transform: `translate(${x}px, ${y}px)` });

const isStamp = (effect) => Boolean(effect.querySelector(".stamp"));
const beatOf = (effect) => Number(effect.dataset.beat);

/** A mark before an action's effects says where the camera should be for them, if anywhere. */
function viewOf(effect) {
  let mark = effect;
  while (mark.id) mark = mark.previousElementSibling;
  return mark.dataset.actionView;
}

function waypoints(path) {
  const numbers = path.getAttribute("d").match(/-?\d+/g).map(Number);
  return numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));
}

function shake(delay) {
  const jolts = [0, -5, 4, -3, 2, 0].map((x) => ({ translate: `${x}px ${x / -2}px` }));
  document.getElementById("ground").animate(jolts, { delay: delay + 120, duration: 280 });
}

/** Words at the edge of the view are moved into it. */
function keepInView(effect, [left, top, right]) {
  for (const words of effect.querySelectorAll("[data-stays-in-view]")) {
    const [x, y] = placeOf(words.parentNode);
    const box = words.getBBox();
    const across = Math.max(0, left - x - box.x) + Math.min(0, right - x - box.x - box.width);
    const down = Math.max(0, top + 30 - y - box.y);
    words.animate({ translate: `${across}px ${down}px` }, { fill: "both" });
  }
}

/** With reduced motion a stamp still has its moment: it stands still for it. */
function start(effect, delay, duration) {
  if (isCalm()) effect.querySelector(".stamp")?.animate({ opacity: [1, 1] }, { delay, duration });
  else if (effect.querySelector(".shakes")) shake(delay);
  for (const animation of isCalm() ? [] : effect.getAnimations({ subtree: true })) {
    animation.effect.updateTiming({ delay: animation.effect.getTiming().delay + delay });
  }
  const { x, y, width } = document.getElementById("pieces").viewBox.baseVal;
  if (!isCalm() || isStamp(effect)) keepInView(effect, [x, y, x + width]);
  const { sound } = effect.dataset;
  if (sound) document.dispatchEvent(new CustomEvent("sound", { detail: { sound, delay } }));
}

/** Returns where the camera should be and when, and how many milliseconds it all takes. */
export function play() {
  const effects = [...document.querySelectorAll("#effects > [id]")];
  const fresh = effects.filter(({ id }) => !played.has(id));
  played = new Set(effects.map(({ id }) => id));
  const tokens = [...document.querySelectorAll("#tokens > *")];
  const before = places;
  places = new Map(tokens.map((token) => [token.id, placeOf(token)]));

  const actions = new Set(fresh.map(viewOf).filter(Boolean)).size;
  const time = Math.min(LONGEST_RUN_MS, LONGEST_MS + EACH_FURTHER_MS * Math.max(0, actions - 1));
  const pace = Math.min(1, time / fresh.reduce((sum, one) => sum + (isStamp(one) ? 0 : beatOf(one)), 0));
  const [walks, views] = [new Map(), []];
  const isIdle = !document.getElementById("pieces").dataset.view; // Nothing else wants the camera.
  let delay = 0;
  for (const effect of fresh) {
    const box = viewOf(effect);
    if (box && box !== views.at(-1)?.box && (!isCalm() || isStamp(effect) || isIdle)) {
      if (views.length) delay += CAMERA_MS; // The last words of the action before are still rising.
      views.push({ box, delay });
      if (views.length > 1) delay += CAMERA_MS;
    }
    const duration = beatOf(effect) * (isStamp(effect) ? 1 : pace);
    start(effect, delay, duration);
    walks.set(`token-${effect.dataset.moves}`, { delay, duration, trail: effect.querySelector(".trail") });
    delay += duration;
  }
  if (isCalm()) return { views, duration: delay };

  for (const token of tokens) {
    const [from, to] = [before.get(token.id), places.get(token.id)];
    if (!from || String(from) === String(to)) continue;
    const { trail, ...timing } = walks.get(token.id) ?? { duration: SLIDE_MS };
    const way = trail ? waypoints(trail) : [from, to];
    token.animate(way.map(translation), { ...timing, easing: "ease-in-out", fill: "backwards" });
  }
  return { views, duration: delay };
}
