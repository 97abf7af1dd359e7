// While a write is on its way, later taps wait for their turn, each as the request that it made.
// A link or a plain form waits for them all, and any other way off the page asks first.

import { on, recall, remember, words } from "./page.js";
import { hasFailed } from "./requests.js";
import { identify, shieldWrite, withoutConfirming } from "./taps.js";
import { toast } from "./toasts.js";

let writing = null;
let starting = null;
let isTakingTurn = false;
let departure = null;
const waiting = [];

const lineageOf = (element) => (element ? [element, ...lineageOf(element.parentElement)] : []);
const pick = (values, isWanted) => Object.fromEntries(Object.entries(values).filter(([name]) => isWanted(name)));

function tapOf({ elt, verb, path, target, triggeringEvent: event }) {
  const control = event.submitter ?? elt;
  const lineage = lineageOf(elt);
  const marked = lineage.map((each) => JSON.parse(each.getAttribute("hx-vals"))).reverse();
  const values = Object.assign({ ...htmx.values(elt, verb) }, ...marked);
  // Hidden fields are the server's, such as the version that the page shows.
  const fields = [...document.querySelectorAll("input[type=hidden]")];
  const hidden = fields.filter(({ form }) => !form || form === elt.closest("form")).map(({ name }) => name);
  const identity = identify(control);
  const wish = JSON.stringify([identify(elt), identity, pick(values, (name) => !hidden.includes(name))]);
  const isPress = event.type === "click" || Boolean(event.submitter);
  return { verb, path, target, event, values, hidden, control, identity, lineage, wish, isPress };
}

/** Its control as the page has it now, if that can still be used. */
function controlOf({ control, identity }) {
  const candidates = [control, ...document.querySelectorAll(control.localName)];
  return candidates.find((each) => each.isConnected && !each.disabled && identify(each) === identity);
}

on("htmx:confirm", (event) => {
  if (isTakingTurn) return;
  const { verb, triggeringEvent } = event.detail;
  starting = null;
  // A request that a script or a timer makes is no tap, and its maker minds its order.
  if (!triggeringEvent || (verb === "get" && !["click", "submit"].includes(triggeringEvent.type))) return;
  if (verb !== "get") shieldWrite();
  const tap = tapOf(event.detail);
  if (!writing) return void (starting = tap);

  event.preventDefault();
  // A field may be changed back to an earlier value, so only the latest change counts as its twin.
  const earlier = [writing, ...waiting].slice(tap.isPress ? 0 : -1);
  if ("repeats" in tap.control.dataset || earlier.every(({ wish }) => wish !== tap.wish)) waiting.push(tap);
  else if (tap.isPress) toast(words.stillSending);
  markBusy();
});

on("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb === "get" || !starting) return;
  [writing, starting] = [{ ...starting, xhr }, null];
  markBusy();
  let wereShown = [];
  xhr.addEventListener("readystatechange", () => (wereShown = waiting.filter(controlOf))); // Before the swap.
  xhr.addEventListener("loadend", () => {
    writing = null;
    if (hasFailed(xhr)) drop([...waiting], words.unsent); // They counted on it.
    else drop(wereShown.filter((tap) => !controlOf(tap)), words.overtaken);
    if (xhr.status === 0 || xhr.status >= 400) stay(); // Or nobody would read why.
    while (!writing && waiting.length) takeTurn(waiting.shift());
    markBusy();
    if (!writing) depart();
  });
});

function drop(taps, why) {
  for (const tap of taps) waiting.splice(waiting.indexOf(tap), 1);
  if (taps.length) toast(why, "warn");
}

/** The user's values go as they were at the tap, and the address and hidden fields as they are now. */
function takeTurn(tap) {
  const { verb, event, lineage } = tap;
  const control = controlOf(tap);
  const sender = event.submitter ? control?.form : control;
  const source = sender ?? lineage.find((each) => each.isConnected); // Its panel may have been closed.
  const path = sender?.getAttribute(`hx-${verb}`) ?? tap.path;
  const target = tap.target.isConnected ? tap.target : undefined;
  const values = { ...tap.values, ...pick(htmx.values(source, verb), (name) => tap.hidden.includes(name)) };
  [starting, isTakingTurn] = [tap, true];
  htmx.ajax(verb, path, { source, target, event, values }).catch(() => {}); // requests.js says why.
  [starting, isTakingTurn] = [null, false];
}

// htmx adds what has been ticked since the tap.
on("htmx:configRequest", ({ detail: { formData } }) => {
  for (const name of isTakingTurn ? [...formData.keys()] : []) if (!(name in starting.values)) formData.delete(name);
}, true);

function markBusy() {
  for (const control of document.querySelectorAll("[data-busy]")) delete control.dataset.busy;
  for (const tap of [writing, ...waiting, departure]) if (tap?.isPress) tap.control.dataset.busy = "";
}

// Leaving the page

function leaveLater(event, control, go) {
  if (!writing || event.defaultPrevented) return;
  event.preventDefault();
  departure = { control, go, isPress: true };
  markBusy();
}

function depart() {
  const go = departure?.go;
  departure = null;
  markBusy();
  go?.();
}

function stay() {
  if (departure) toast(words.unsent, "warn");
  departure = null;
}

// The window hears a click after every script that may take the link for its own.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [target], [download])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link && !opensElsewhere) leaveLater(event, link, () => location.assign(link.href));
});

on("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.getAttribute("method") === "dialog") return;
  const tap = { control: submitter ?? form, identity: identify(submitter ?? form) };
  leaveLater(event, tap.control, () => {
    const control = controlOf(tap);
    if (!control) return toast(words.overtaken, "warn");
    withoutConfirming(() => (submitter ? control.form.requestSubmit(control) : control.requestSubmit()));
  });
});

const isUnsaved = () =>
  (writing && writing.xhr.readyState !== XMLHttpRequest.DONE) || waiting.some(({ verb }) => verb !== "get");

addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

// Safari on a phone leaves without asking, so the next page tells what was left behind.
addEventListener("pagehide", () => remember("unsent", waiting.some(({ verb }) => verb !== "get")));
if (recall("unsent")) toast(words.unsent, "warn");
remember("unsent", false);
