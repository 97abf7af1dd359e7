// Sends what is typed to the draft on the server, one request at a time. A cell stays in `unsent`,
// and in the tab's storage, until the server has acknowledged that very text.

export const sheets = document.getElementById("sheets");
export const CELLS = ".sheet :is(input, textarea, select)";

const BATCH = 400; // Django refuses forms of more than 1,000 fields.
const RETRY_AFTER = 4000;
const storageKey = `${sheets.dataset.save}#${sheets.dataset.editor}`;
const unsent = new Map();
let queue = Promise.resolve();
let retry;

const cellNamed = (name) => sheets.querySelector(`[name="${CSS.escape(name)}"]`);

function remember() {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify([...unsent]));
  } catch {
    // Full storage must not stop the saving itself.
  }
}

export function noteTyping(cell) {
  unsent.set(cell.name, cell.value);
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

// Resolves to whether everything typed so far, and then the button's action, reached the server.
export function save(button = {}) {
  queue = queue.then(async () => {
    let saved = true;
    while (saved && unsent.size > BATCH) saved = await send({});
    if (saved && (unsent.size || button.action)) saved = await send(button);
    document.getElementById("unsaved").hidden = saved;
    clearTimeout(retry);
    if (!saved) retry = setTimeout(save, RETRY_AFTER);
    return saved;
  });
  return queue;
}

async function send(button) {
  const batch = [...unsent].slice(0, BATCH);
  const values = { ...Object.fromEntries(batch), ...button, seen: sheets.dataset.seen };
  let saved = false;
  const acknowledge = ({ detail }) => {
    saved = detail.xhr.status === 200;
    if (!saved) return;
    for (const [name, text] of batch) if (unsent.get(name) === text) unsent.delete(name);
    remember();
  };
  sheets.addEventListener("htmx:beforeOnLoad", acknowledge);
  const request = { source: sheets, target: sheets, swap: "none settle:0", values };
  await htmx.ajax("POST", sheets.dataset.save, request).catch(() => {}); // site.js says why.
  sheets.removeEventListener("htmx:beforeOnLoad", acknowledge);
  showAnswer();
  return saved;
}

// Shows values as the server wrote them ("2д3" becomes 2D3), but never over newer typing.
function showAnswer() {
  for (const state of sheets.querySelectorAll(".state[data-text]")) {
    const cell = state.parentElement.firstElementChild;
    const { text } = state.dataset;
    delete state.dataset.text;
    cell.setAttribute("aria-invalid", state.matches(".wrong"));
    if (unsent.has(cell.name) || cell.value === text) continue;
    show(cell, text);
    if (cell === document.activeElement) cell.select?.();
  }
}

export function resume() {
  for (const [name, text] of JSON.parse(sessionStorage.getItem(storageKey) ?? "[]")) {
    const cell = cellNamed(name);
    if (cell) setText(cell, text);
  }
  remember();
  save();
}

export function forgetUnsent() {
  unsent.clear();
  remember();
}
