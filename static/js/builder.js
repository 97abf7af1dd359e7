// The builder's panel, in which a fighter is named and equipped.

import { on } from "./site/page.js";
import { toast } from "./site/toasts.js";
import { hasTyping, restoreTyping } from "./site/typing.js";

const find = (selector) => document.querySelector(selector);
const panel = () => find(".outfit");

function markOpenCard() {
  const open = `card-${panel()?.dataset.about}`;
  for (const card of document.querySelectorAll("#cards > *")) {
    card.classList.toggle("selected", card.id === open);
  }
}

function showShelf(name) {
  find(`[name=shelf][value=${name}]`).checked = true;
  for (const shelf of document.querySelectorAll(".shelf")) shelf.hidden = shelf.dataset.shelf !== name;
}

// The name and notes. Leaving their form saves them, and the panel stays until they are saved.

let isClosing = false;

function unsavedDescription() {
  const form = find(".description");
  return form && hasTyping(form) ? form : null;
}

function saveDescription(form) {
  if (!form.checkValidity()) showShelf("own");
  form.requestSubmit();
}

on("focusout", ({ target, relatedTarget }) => {
  const form = unsavedDescription();
  if (form?.contains(target) && !form.contains(relatedTarget) && form.checkValidity()) form.requestSubmit();
});

// Safari gives a tapped button no focus, so the tap would count as leaving the form.
on("mousedown", (event) => event.target.closest(".description button") && event.preventDefault());

on("described", ({ detail }) => {
  if (unsavedDescription()) return;
  toast(detail.value);
  if (isClosing) leavePanel();
});
on("input", () => (isClosing = false));
addEventListener("beforeunload", (event) => unsavedDescription() && event.preventDefault());

function suggestName() {
  const [name, ...rest] = panel().dataset.names.split("|");
  panel().dataset.names = [...rest, name].join("|");
  const field = find(".description [name=name]");
  field.value = name;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Opening and closing. Where the panel covers the screen it has a history entry, so that Back closes it.

function enterHistory() {
  const state = { panel: panel().dataset.about };
  if (history.state?.panel) history.replaceState(state, "");
  else if (getComputedStyle(panel()).position === "fixed") history.pushState(state, "");
}

function closePanel() {
  const holder = panel().dataset.about;
  htmx.swap("#outfit", "", { swapStyle: "innerHTML" });
  restoreTyping();
  markOpenCard();
  (find(`#equip-${holder}`) ?? find("#open-stash")).focus({ preventScroll: true });
}

function leavePanel() {
  const form = unsavedDescription();
  isClosing = Boolean(form);
  if (form) saveDescription(form);
  else if (history.state?.panel) history.back();
  else closePanel();
}

addEventListener("popstate", () => {
  if (!panel()) return;
  if (unsavedDescription()) enterHistory();
  leavePanel();
});

// Another panel waits for the save, and is not opened if that fails.
on("click", (event) => {
  const form = event.target.closest("[data-opens-panel]") && unsavedDescription();
  if (!form) return;
  saveDescription(form);
  if (!form.checkValidity()) event.stopPropagation();
}, true);

on("panel-opened", () => {
  isClosing = false;
  restoreTyping();
  panel().focus({ preventScroll: true });
  enterHistory();
  if (unsavedDescription()) showShelf("own");
});

on("click", ({ target }) => {
  if (target.closest(".outfit [data-close]")) leavePanel();
  if (target.closest("[data-suggest]")) suggestName();
});
on("keydown", ({ key }) => key === "Escape" && panel() && !find(":popover-open") && leavePanel());
on("change", ({ target }) => target.name === "shelf" && showShelf(target.value));

// A reload keeps the panel open.
on("DOMContentLoaded", () => {
  const holder = history.state?.panel;
  if (holder) htmx.ajax("GET", `outfit/${holder}/`, { source: "#outfit" }).catch(() => {});
});

// "At once" holds for one hire, so that the next tap on a profile brings no crowd by surprise.
on("click", ({ target }) => target.closest("#hiring button") && (find("#at-once input").checked = true));

// The totals

// An edit that is on its way can be undone already.
on("htmx:beforeSend", ({ detail }) => detail.requestConfig.verb === "post" && (find("#undo").disabled = false));

on("htmx:afterSwap", () => {
  markOpenCard();
  const totals = `${find("#totals .sum").innerText}. ${find("#problems span, #legal").textContent}`;
  if (find("#announcer").textContent !== totals) find("#announcer").textContent = totals;
});
