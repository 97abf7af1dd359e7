// Asking the server to draw and check the map, one request at a time. Painting never waits for it.

import { cookie, words } from "../site/page.js";
import { toast } from "../site/toasts.js";
import * as draft from "./draft.js";
import { isSame, textOf } from "./grid.js";
import * as picture from "./picture.js";

const TIMEOUT_MS = 20000;
const RETRY_MS = 3000;
const byId = (id) => document.getElementById(id);

const orders = []; // Changes to the whole map, which the server makes.
let unread = null; // Text that was typed or pasted.
let isAsking = false;
let retry;

async function ask(values) {
  const response = await fetch(byId("painter").dataset.draw, {
    method: "POST",
    headers: { "X-CSRFToken": cookie("csrftoken") },
    body: new URLSearchParams(values),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status === 413 || response.status === 400) return { refusal: words.failed };
  return response.json(); // Any other page, as of signing in, is a failure like no answer.
}

async function readText() {
  const text = unread;
  const answer = await ask({ map: text });
  if (unread !== text) return;
  unread = null;
  sayOfText(answer.refusal);
  if (answer.refusal) return;
  picture.receive(answer);
  draft.commit(answer.rows, { isFromText: true });
}

async function carryOut() {
  const before = draft.rows();
  const answer = await ask({ ...orders[0], map: textOf(before) });
  if (!isSame(before, draft.rows())) return; // It is asked again, with the newer strokes.
  orders.shift();
  if (answer.refusal) return void toast(answer.refusal, "bad");
  picture.receive(answer);
  draft.commit(answer.rows);
  picture.bringIntoView();
}

async function redraw() {
  picture.receive(await ask({ map: textOf(draft.rows()) }));
  picture.show(draft.rows());
}

function nextRequest() {
  if (draft.isPainting()) return null;
  if (unread !== null) return readText;
  if (orders.length) return carryOut;
  return isSame(draft.rows(), picture.drawnRows()) ? null : redraw;
}

export async function catchUp() {
  if (isAsking) return;
  isAsking = true;
  clearTimeout(retry);
  try {
    for (let request; (request = nextRequest()); byId("unreached").hidden = true) await request();
  } catch {
    // An order that took effect minutes later would be a surprise.
    if (orders.splice(0).length) toast(words.offline, "bad");
    byId("unreached").hidden = false;
    retry = setTimeout(catchUp, RETRY_MS);
  }
  if (!nextRequest() && !draft.isPainting()) byId("unreached").hidden = true;
  isAsking = false;
}

export function order(values) {
  orders.push(values);
  catchUp();
}

function sayOfText(refusal = "") {
  byId("unreadable").textContent = refusal;
  draft.field.setAttribute("aria-invalid", Boolean(refusal));
}

/** The text has changed: by the user's hand if it is not that of the map. */
export function noteText() {
  unread = draft.field.value === textOf(draft.rows()) ? null : draft.field.value;
  if (unread === null) sayOfText();
  catchUp();
}
