// One row as a form, with every column and its explanation. The row itself moves into the dialog,
// so its cells are saved and redrawn as ever.

import { save, sheets } from "./draft.js";

const dialog = document.getElementById("row-form");
const suggest = document.getElementById("suggest");
const place = document.createElement("tr");

export const isInForm = (cell) => dialog.contains(cell);

export function openRowForm(row) {
  if (dialog.open) return;
  const section = row.closest("section");
  for (const heading of section.querySelectorAll("th[data-field]")) {
    const { field, label, help } = heading.dataset;
    Object.assign(row.querySelector(`[data-field="${field}"]`).dataset, { label, help });
  }
  dialog.querySelector("h2").textContent = section.querySelector("h2").textContent;
  suggest.elements.row.value = row.id.replace("row-", "");
  suggest.hidden = !/^row-(items|profiles|skills)\./.test(row.id);
  place.style.height = `${row.offsetHeight}px`;
  row.replaceWith(place);
  dialog.querySelector("tbody").append(row);
  dialog.showModal();
  dialog.querySelector(".scroller").scrollTo(0, 0);
  const name = row.querySelector("textarea");
  if (!name.value) name.focus();
  sheets.dispatchEvent(new Event("drawn"));
}

dialog.addEventListener("close", () => {
  const row = dialog.querySelector("tr");
  place.replaceWith(row ?? "");
  row?.querySelector(".open")?.focus();
  save();
});

// The price is suggested for the draft as the server has it.
suggest.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await save()) suggest.submit();
});

// In a table, an optional column appears once some row uses it.
sheets.addEventListener("drawn", () => {
  for (const heading of sheets.querySelectorAll("th.optional:not(.used)")) {
    const cells = heading.closest("table").querySelectorAll(`[data-field="${heading.dataset.field}"]`);
    if ([...cells].some((cell) => cell.querySelector(".in-use"))) heading.classList.add("used");
  }
  for (const heading of sheets.querySelectorAll("th.used")) {
    const cells = heading.closest("table").querySelectorAll(`[data-field="${heading.dataset.field}"]`);
    for (const cell of cells) cell.classList.add("used");
  }
});
