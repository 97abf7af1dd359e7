// The table editor: wires the page's events to the draft, the keyboard and the picker.

import { CELLS, forgetUnsent, noteTyping, resume, save, setText, sheets } from "./draft.js";
import { goTo, move, paste } from "./keyboard.js";
import { openPicker } from "./picker.js";

let textOnArrival = "";

function onCell(name, handler) {
  sheets.addEventListener(name, (event) => event.target.matches(CELLS) && handler(event.target, event));
}

async function press(action, target = "") {
  const rowsBefore = new Set(sheets.querySelectorAll("tbody tr"));
  if (!(await save({ action, target }))) return;
  const added = [...sheets.querySelectorAll("tbody tr")].find((row) => !rowsBefore.has(row));
  if (added) goTo(added.querySelector("textarea"));
  // A preview with no mistakes in it has left the page by now.
  if (action === "preview") goTo(sheets.querySelector("[aria-invalid=true]"));
}

onCell("focusin", (cell) => {
  textOnArrival = cell.value;
  cell.select?.();
});

// The first click takes the whole cell; a second puts the caret in the text.
onCell("mousedown", (cell, event) => {
  if (cell.options || cell === document.activeElement) return;
  event.preventDefault();
  goTo(cell);
});

onCell("input", noteTyping);
onCell("change", () => save());
onCell("focusout", () => save());
onCell("paste", (_cell, event) => paste(event));

onCell("keydown", (cell, event) => {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (event.isComposing) return;
  if (key === "Escape") {
    if (cell.value !== textOnArrival) setText(cell, textOnArrival);
    goTo(cell);
    save();
  } else if (key === "Enter" && (ctrlKey || metaKey)) {
    press("confirm", cell.name);
    move(event, cell);
  } else if (key === "ArrowDown" && altKey && cell.nextElementSibling.matches(".pick")) {
    event.preventDefault();
    openPicker(cell);
  } else if (!altKey && !ctrlKey && !metaKey) {
    move(event, cell);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  press("preview");
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action], .pick");
  if (button?.dataset.action) press(button.dataset.action, button.value);
  else if (button) openPicker(button.previousElementSibling);
  else if (!target.matches(CELLS)) goTo(target.closest(".sheet td")?.querySelector(CELLS));
});

// A save still on its way would bring the discarded cells back.
document.getElementById("discard").addEventListener("submit", async (event) => {
  event.preventDefault();
  forgetUnsent();
  await save();
  event.target.submit();
});

addEventListener("online", () => save());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
resume();
