// What goes with each htmx request, and what is said when one fails.

import { cookie, on, words } from "./page.js";
import { toast } from "./toasts.js";

const WRITE_TIMEOUT_MS = 20000;

// What loads by itself, such as a hint, fails quietly: nobody is waiting for it.
const wasAskedFor = ({ verb, triggeringEvent: event }) =>
  verb !== "get" || event?.isTrusted || ["click", "submit"].includes(event?.type);

const wasLost = (xhr) => [0, 502, 503, 504].includes(xhr.status);
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const contentOf = ({ path, formData }) =>
  JSON.stringify([path, [...formData].filter(([name]) => name !== "csrfmiddlewaretoken")]);

// The last write, for as long as the page does not show its result. Sent again it keeps its key,
// by which the server knows it (web/idempotency.py).
let unsettled = null;
let doubt = null; // The toast which says that a write may not have been saved.

on("htmx:configRequest", ({ detail: request }) => {
  const token = cookie("csrftoken") ?? document.querySelector("[name=csrfmiddlewaretoken]")?.value;
  if (token) request.headers["X-CSRFToken"] = token;
  if (words.reader && wasAskedFor(request)) request.headers["Was-Signed-In"] = "1";
  if (request.verb === "get") return;
  const content = contentOf(request);
  if (unsettled?.content !== content) unsettled = { content, key: newKey() };
  request.headers["Idempotency-Key"] = unsettled.key;
  if (request.triggeringEvent) request.timeout ||= WRITE_TIMEOUT_MS;
});

// The request is watched, and not htmx's events: those are lost if the control leaves the page.
on("htmx:beforeSend", ({ detail: { xhr, target, requestConfig: request } }) => {
  let wasAborted = false;
  xhr.addEventListener("abort", () => (wasAborted = true));
  xhr.addEventListener("loadend", () => {
    if (wasAborted) return;
    const isLeaving = xhr.getResponseHeader("HX-Redirect") || xhr.getResponseHeader("HX-Refresh");
    const isSettled = !wasLost(xhr) && !isLeaving;
    if (isSettled && unsettled?.key === request.headers["Idempotency-Key"]) unsettled = null;

    if (wasLost(xhr) && request.verb !== "get") doubt = { about: target, note: toast(words.unanswered, "bad") };
    else if (hasFailed(xhr) && !isLeaving && wasAskedFor(request)) toast(reasonFor(xhr), "bad");
  });
});

// A page that has caught up shows what became of the write.
on("morphed", ({ target }) => target === doubt?.about && doubt.note.remove());

/** 409 and 422 bring the page with its own explanation. */
export const hasFailed = ({ status }) => status === 0 || (status >= 400 && status !== 409 && status !== 422);

function reasonFor(xhr) {
  const isExplained = (xhr.status < 500 || xhr.status === 507) && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const usual = { 0: words.offline, 403: words.forbidden, 404: words.gone, 429: words.tooFast }[xhr.status];
  return (isExplained && xhr.responseText.slice(0, 300)) || usual || words.failed;
}
