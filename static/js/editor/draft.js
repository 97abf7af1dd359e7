// Sends what is typed and pressed to the draft on the server, in order and one request at a time.
// A step stays in the outbox, and in the tab's storage, until the server has acknowledged it.
// Sending one again is harmless.

import "./plain_rows.js";

export const sheets = document.getElementById("sheets");
export const CELLS = ".sheet :is(input, textarea, select)";

const BATCH = 400; // Django refuses forms of more than 1,000 fields.
const RETRY_AFTER = 4000;
const storageKey = `${sheets.dataset.save}#outbox-${sheets.dataset.editor}`;
let outbox = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]"); // [{ cells, button, isClosed }]
let queue = Promise.resolve();
let retry;

const cellNamed = (name) => sheets.querySelector(`[name="${CSS.escape(name)}"]`);
const isUnsent = (cell) => outbox.some(({ cells }) => cell.name in cells);
export const unsentPresses = () => outbox.flatMap(({ button }) => button ?? []);

function remember() {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(outbox));
  } catch {
    // Full storage must not stop the saving itself.
  }
}

function openStep() {
  const last = outbox.at(-1);
  if (!last || last.isClosed || Object.keys(last.cells).length >= BATCH) outbox.push({ cells: {} });
  return outbox.at(-1);
}

export function noteTyping(cell) {
  openStep().cells[cell.name] = cell.value;
  remember();
}

export function notePress(button) {
  Object.assign(openStep(), { button, isClosed: true });
  remember();
}

function show(cell, text) {
  const same = (option) => option.value.toLowerCase() === text.toLowerCase();
  cell.value = cell.options ? ([...cell.options].find(same)?.value ?? cell.value) : text;
}

export function setText(cell, text) {
  show(cell, text);
  noteTyping(cell);
}

// Resolves to whether the outbox, and then `last`, reached the server. `last` is not tried again.
export function save(last) {
  queue = queue.then(async () => {
    let saved = true;
    while (saved && outbox.length) saved = await send(outbox[0]);
    document.getElementById("unsaved").hidden = saved;
    clearTimeout(retry);
    if (!saved) retry = setTimeout(save, RETRY_AFTER);
    if (saved && last) saved = await send({ button: last });
    sheets.dispatchEvent(new Event("drawn"));
    return saved;
  });
  return queue;
}

async function send(step) {
  step.isClosed = true;
  const values = { ...step.cells, ...step.button, seen: sheets.dataset.seen };
  let saved = false;
  const acknowledge = ({ detail }) => {
    if (detail.requestConfig.elt !== sheets) return;
    // An answer that leads to the sign-in page has saved nothing.
    saved = detail.xhr.status === 200 && Boolean(detail.xhr.getResponseHeader("Draft-Saved"));
    if (saved) outbox = outbox.filter((each) => each !== step);
    remember();
  };
  sheets.addEventListener("htmx:beforeOnLoad", acknowledge);
  const request = { source: sheets, target: sheets, swap: "none settle:0", values };
  await htmx.ajax("POST", sheets.dataset.save, request).catch(() => {}); // site/requests.js says why.
  sheets.removeEventListener("htmx:beforeOnLoad", acknowledge);
  showAnswer();
  return saved;
}

// An answer has every cell of every edited row, and htmx's time grows with the square of its swaps.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  const fresh = fragment.firstElementChild;
  if (!target.matches(".state, .row-buttons")) return;
  Object.assign(target.dataset, fresh.dataset);
  if (target.isEqualNode(fresh)) event.preventDefault();
});

// Shows values as the server wrote them ("2д3" becomes 2D3), but never over newer typing.
function showAnswer() {
  for (const state of sheets.querySelectorAll(".state[data-text]")) {
    const cell = state.parentElement.firstElementChild;
    const { text } = state.dataset;
    delete state.dataset.text;
    cell.setAttribute("aria-invalid", state.matches(".wrong"));
    if (isUnsent(cell) || cell.value === text) continue;
    show(cell, text);
    if (cell === document.activeElement) cell.select?.();
  }
}

export const rowAddedBy = ({ token }) => sheets.querySelector(`tr[id$="_${token}"]`);

export function resume() {
  // Only the answer was lost, if the page has the new row.
  for (const step of outbox) if (step.button && rowAddedBy(step.button)) delete step.button;
  for (const [name, text] of outbox.flatMap(({ cells }) => Object.entries(cells))) {
    const cell = cellNamed(name);
    if (cell) show(cell, text);
  }
  sheets.dispatchEvent(new Event("drawn"));
  save();
}

export function forgetUnsent() {
  outbox = [];
  remember();
}
