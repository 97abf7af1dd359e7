// The list of properties, skills or bonuses. It only writes the cell's text, as typing would.

import { save, setText, sheets } from "./draft.js";
import { goTo } from "./keyboard.js";

const dialog = document.getElementById("picker");
let pickingFor;

export async function openPicker(cell) {
  if (!(await save())) return;
  dialog.replaceChildren();
  const values = { cell: cell.name, seen: sheets.dataset.seen };
  await htmx.ajax("GET", sheets.dataset.picker, { source: dialog, target: dialog, values }).catch(() => {});
  if (!dialog.firstElementChild) return;
  pickingFor = cell;
  dialog.showModal();
}

function textOf(offer) {
  const name = offer.querySelector("[type=checkbox]").value;
  const dice = offer.querySelector("[type=text]")?.value;
  return offer.querySelector("select")?.value ?? (dice ? `${name} ${dice}` : name);
}

// Choosing a parameter is choosing its property.
dialog.addEventListener("input", ({ target }) => {
  if (target.type !== "checkbox") target.closest("li").querySelector("[type=checkbox]").checked = true;
});

dialog.addEventListener("submit", ({ submitter }) => {
  if (submitter.value !== "done") return;
  const ticked = [...dialog.querySelectorAll("[type=checkbox]:checked")];
  setText(pickingFor, ticked.map((box) => textOf(box.closest("li"))).join(", "));
  save();
});

dialog.addEventListener("close", () => goTo(pickingFor));
