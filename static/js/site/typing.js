// Typing survives. What the user has entered is his until the server has taken that very value:
// no answer overwrites it, and it outlives a reload, Back, a language switch and a sign-in.

import { on, recall, remember, subjectOf, words } from "./page.js";
import { toast } from "./toasts.js";

const FIELDS = ":is(input, textarea, select)[name]:not([type=hidden], [type=file], [data-forgets], [data-forgets] *)";
const fieldsIn = (root) => [...root.querySelectorAll(FIELDS)];

// Each entry is an object of its own, so that a later keystroke is never taken for an earlier one.
const typed = new Map();

function keyOf(field) {
  const form = field.form?.getAttribute("id") ?? field.form?.getAttribute("action")?.split("?")[0];
  return JSON.stringify([subjectOf(field), form, field.name, field.type === "checkbox" && field.value]);
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return field.multiple ? [...field.selectedOptions].map(({ value }) => value) : field.value;
}

function show(field, value) {
  if (field.type === "checkbox") field.checked = value;
  else if (field.type === "radio") field.checked ||= field.value === value;
  else if (field.multiple) for (const option of field.options) option.selected = value.includes(option.value);
  else if (field.options && ![...field.options].some((option) => option.value === value)) return;
  else if (field.value !== value) field.value = value;
}

export const isTyped = (field) => field.matches(FIELDS) && typed.has(keyOf(field));
export const hasTyping = (root) => fieldsIn(root).some(isTyped);

/** Put back what was typed, and forget it where its field has left the page. */
export function restoreTyping() {
  const present = new Set();
  for (const field of typed.size ? fieldsIn(document) : []) {
    const key = keyOf(field);
    present.add(key);
    if (typed.has(key)) show(field, typed.get(key).value);
  }
  for (const [key, entry] of typed) {
    if (present.has(key)) entry.isAwaited = false;
    else if (!entry.isAwaited) typed.delete(key);
  }
}

function note({ target: field, timeStamp }) {
  if (!field.matches?.(FIELDS)) return;
  const [key, value] = [keyOf(field), valueOf(field)];
  if (typed.get(key)?.value !== value) typed.set(key, { value, timeStamp, isSecret: field.type === "password" });
}
on("input", note, true);

// An answer takes over the values that its request carried, if it saves them or draws them again.
on("htmx:beforeSend", ({ detail: { elt, xhr, target, requestConfig: request } }) => {
  const isCarried = (field) => elt.contains(field) || request.formData.getAll(field.name).includes(field.value);
  const isSaved = (field) => request.verb !== "get" && field.form === elt;
  // A write that waited for its turn carries nothing of what was typed after its tap.
  const tappedAt = (request.verb !== "get" && request.triggeringEvent?.timeStamp) || Infinity;
  const taken = (typed.size ? fieldsIn(document) : [])
    .filter((field) => isSaved(field) || (isCarried(field) && target.contains(field)))
    .map((field) => [keyOf(field), typed.get(keyOf(field))])
    .filter(([, entry]) => !(entry?.timeStamp > tappedAt));
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.DONE || xhr.status < 200 || xhr.status >= 300) return;
    for (const [key, entry] of taken) if (typed.get(key) === entry) typed.delete(key);
  });
});

// From one page load to the next

const STORE = "typing";
const MOST_PAGES = 10;
const address = () => new URL(words.formPage ?? location.href, location).pathname;
const isForThisPage = (draft) => draft.address === address() && (!draft.reader || draft.reader === words.reader);
let submitted = [];
let isComingBack = false;

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  if (form.matches("[method=post]") && !navigator.onLine && hasTyping(form)) {
    event.preventDefault();
    return toast(words.offline, "bad");
  }
  submitted = fieldsIn(document).filter((field) => field.form === form).map(keyOf);
  isComingBack = true;
});

function store() {
  const entries = [...typed].filter(([, { isSecret }]) => !isSecret).map(([key, { value }]) => [key, value]);
  const others = (recall(STORE) ?? []).filter((draft) => !isForThisPage(draft));
  const draft = { address: address(), reader: words.reader, entries, submitted, isComingBack };
  remember(STORE, [...others, ...(entries.length ? [draft] : [])].slice(-MOST_PAGES));
}
addEventListener("pagehide", store);
on("visibilitychange", store); // A phone may drop a hidden tab without a word.

function resume() {
  const drafts = recall(STORE) ?? [];
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  // A form's errors and the sign-in page stand between a form and its being saved.
  const isDetour = "formPage" in words || "detour" in words;
  for (const draft of drafts) {
    const wasSaved = !isReturn && !isDetour;
    if (wasSaved) draft.entries = draft.entries.filter(([key]) => !draft.submitted.includes(key));
    if (isForThisPage(draft) && (isReturn || draft.isComingBack)) {
      for (const [key, value] of draft.entries) typed.set(key, { value, isAwaited: true });
    }
    draft.submitted = [];
    draft.isComingBack = isDetour && (draft.isComingBack || draft.address === words.detour?.split("?")[0]);
  }
  remember(STORE, drafts);
  restoreTyping();
  // Text that comes back inside a closed fold, as after a language switch, would seem lost.
  for (const field of document.querySelectorAll("details.fold :is([type=text], textarea)")) {
    if (isTyped(field) && field.value) field.closest("details").open = true;
  }
}
resume();

// The browser's own memory of fields would show values that are neither saved nor typed here.
on("htmx:load", ({ target }) => {
  for (const field of target.querySelectorAll(":is(input, textarea, select):not([autocomplete], [type=password])")) {
    field.setAttribute("autocomplete", "off");
  }
});
