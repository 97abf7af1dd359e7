// Times that count down, and deadlines in the reader's own time zone.

import { on } from "./site/page.js";

const DAY = 24 * 60 * 60;
const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit",
});
let skew = { of: null, ms: 0 };

/** By the server's clock, so that every phone in the hall agrees with the projector. */
function secondsLeft({ dataset: { now }, dateTime }) {
  if (skew.of !== now) skew = { of: now, ms: Date.parse(now) - Date.now() };
  return Math.ceil((Date.parse(dateTime) - Date.now() - skew.ms) / 1000);
}

const asClock = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^00:|^0/, "");

function draw() {
  for (const time of document.querySelectorAll("main time")) {
    const left = time.dataset.now ? secondsLeft(time) : Infinity;
    const text = left >= DAY ? dates.format(new Date(time.dateTime)) : left > 0 ? asClock(left) : time.dataset.up;
    if (time.textContent !== text) time.textContent = text;
    time.classList.toggle("bad", left <= 5 * 60);
  }
}

draw();
setInterval(draw, 250);
on("morphed", draw);
