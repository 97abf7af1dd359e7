// The battle page without a pointer. A key presses one of the controls that the server has drawn.

const battle = document.getElementById("battle");
const dock = () => document.getElementById("dock");
const isShown = (element) => element.checkVisibility() && !element.disabled;
const all = (selector, within = battle) => [...within.querySelectorAll(selector)].filter(isShown);
const command = (...verbs) => verbs.map((verb) => `#dock [value^="${verb}"]`);
const panel = (name) => `#dock [href$="panel=${name}"]`;

// For each key, what it presses: the first of these that is on the page. dock/keys.html lists them.
const KEYS = {
  A: ["#advance"],
  B: ["#advise"],
  C: [...command("charge:"), '.quick [value^="fight:"]'],
  D: ["#dock .objective", ...command("deed:")],
  E: ["#advance-and-end", "#end-early", ...command("end")],
  F: [...command("shoot:"), "#fight-all", ...command("fight:"), "#to-melee", panel("melee")],
  G: ["#places"],
  H: [panel("hands")],
  I: [panel("card")],
  M: command("move:", "leave:", "march:"),
  N: ["#next-fighter", ".acting li:has(.selected) ~ li .unit:not(.acted, .out)", ".acting .unit:not(.acted, .out)"],
  P: command("put_out:"),
  R: command("reload:", "for_me"),
  S: ["#skip", ...command("stand:")],
  U: [panel("gear")],
  W: ['#dock [aria-current][href*="weapon="] ~ a', '#dock a.small[href*="weapon="]:not([aria-current])'],
  X: [".members .selected"],
  Y: ["#redo"],
  Z: ["#undo"],
};
const CONTROLS = "a[href], button, summary, input:not([type=hidden])";
const TYPED_INTO = "input:not([type=radio], [type=checkbox]), textarea, select";
const CONFIRMING = "body, #dock, #viewport, #move input";
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const controlFor = (letter) => KEYS[letter]?.map((selector) => all(selector)[0]).find(Boolean);

/** A costly button that has only just come takes no key, as it takes no tap. */
function press(control) {
  if (control && getComputedStyle(control).pointerEvents !== "none") control.click();
}

// Numbers

/** The keys of the die that is asked for now. */
const nextDie = () => all(".pool fieldset:invalid, form > .die-buttons")[0];

/** What a number means just now: a face or a total, an answer, a range band, or a fighter. */
function numbered(isOwn) {
  if (nextDie()) {
    return new Map(all("input, button", nextDie()).map((key) => [key.dataset.number, key]));
  }
  const listed = isOwn ? [] : all('.answers > button, [name="covered"], [name="distance"]', dock());
  if (listed.length) return new Map(listed.map((control, place) => [String(place + 1), control]));
  const side = !isOwn && battle.querySelector(".unit.in-sights, .dock-field_attack") ? ":not(.acting)" : ".acting";
  const tiles = all(`.ranks${side} a.unit`);
  const own = tiles.length ? tiles : all(`.ranks.${dock().matches(".side-b") ? "side-b" : "side-a"} a.unit`);
  return new Map(own.map((tile) => [tile.querySelector(".miniature b").textContent, tile]));
}

let digits = "";

/** Where 1 may be the start of 12, it waits for a second digit or for Enter. */
function typeDigit(digit, isOwn) {
  const choices = numbered(isOwn);
  const startingWith = (start) => [...choices.keys()].filter((number) => number.startsWith(start));
  digits = startingWith(digits + digit).length ? digits + digit : digit;
  const control = choices.get(digits);
  if (control && startingWith(digits).length === 1) {
    digits = "";
    if (control.matches("input")) control.focus();
    press(control);
  } else control?.focus();
}

function takeBackDie() {
  const last = [...battle.querySelectorAll(".pool :checked")].at(-1);
  if (last) last.checked = false;
  else press(all('[value="retype"]')[0]);
  last?.focus();
}

// The focus

function startingPoint() {
  if (nextDie()?.matches("fieldset")) return all("input", nextDie())[0];
  const picture = document.getElementById("viewport");
  return picture && dock().matches(".dock-field_orders, .dock-field_march, .dock-field_deployment") ? picture : dock();
}

function focusStart() {
  dock().tabIndex = -1;
  startingPoint().focus({ preventScroll: true });
}

/** From control to control, in the dock and then over the tiles. A row of radios is one stop. */
function rove(from, step, isAcross) {
  const controls = [...all(CONTROLS, dock()), ...all(".board :is(a, button)")].filter(
    (one) => one === from || isAcross || !one.matches("[type=radio]") || one.name !== from.name,
  );
  const place = controls.indexOf(from);
  controls.at(place < 0 ? Math.min(0, step) : (place + step) % controls.length)?.focus();
}

// An answer may turn the focused button into another, or take it away.
const subject = () => document.getElementById("move").dataset.about + battle.dataset.liveVersion;
let shown = subject();
let wasInPlay = false;

battle.addEventListener("htmx:beforeSwap", ({ target }) => {
  const focused = document.activeElement;
  const isInPlay = focused.matches("body, #battle, #advise, :is(#dock, #viewport, .board) *, #dock, #viewport");
  if (target === battle) wasInPlay = isInPlay && !focused.matches(TYPED_INTO);
});

battle.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target !== battle) return;
  const focused = document.activeElement;
  const isLost = focused.matches("body, #battle") || !isShown(focused);
  if (isLost || (wasInPlay && subject() !== shown && !focused.matches("[data-autofocus]"))) focusStart();
  [shown, digits] = [subject(), ""];
  showKeys();
});

// A die that is entered leaves its row, and the next die's takes its place.
battle.addEventListener("click", ({ target, detail: taps }) => {
  if (!taps && target.matches(".pool input")) nextDie()?.querySelector("input").focus();
});

function showKeys() {
  for (const control of battle.querySelectorAll("[aria-keyshortcuts]")) control.removeAttribute("aria-keyshortcuts");
  for (const letter in KEYS) controlFor(letter)?.setAttribute("aria-keyshortcuts", letter);
  all(".answers > button").forEach((answer, place) => answer.setAttribute("aria-keyshortcuts", place + 1));
}

/** What a key does, or nothing if it is left to the browser. A letter goes by its place on a Russian layout. */
function actionOf({ key, code, target, shiftKey }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1];
  const digit = /^\d$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
  if (key === "Escape" && !target.matches(TYPED_INTO)) return () => press(all('#dock :is([data-closes], [value="back"])')[0]);
  if (key === "Enter" && target.matches(".pool input")) return () => target.click();
  // In a field, Enter would press the form's first button, whatever that is for.
  if (key === "Enter" && target.matches(CONFIRMING)) return () => press(all("#dock .primary")[0]);
  if (target.matches(TYPED_INTO)) return null;
  if (key === "?" || (code === "Slash" && shiftKey)) return () => battle.querySelector('[href$="panel=keys"]').click();
  if (digit) return () => typeDigit(digit, shiftKey && key !== digit);
  if (letter) return () => press(controlFor(letter));
  if (key === "Backspace") return takeBackDie;
  const isAcross = key === "ArrowLeft" || key === "ArrowRight";
  const isRadios = isAcross && target.matches("[type=radio]:not(.pool *)");
  const roves = key in ARROWS && !isRadios && target.matches("#dock, #dock :not([tabindex]), .board *");
  return roves && (() => rove(target, ARROWS[key], isAcross));
}

// It listens early, to see whether a menu or a card is open before Escape has closed it.
let isCovered = false;
addEventListener("keydown", () => (isCovered = Boolean(document.querySelector(".menu[open], :popover-open"))), true);

document.addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey } = event;
  document.body.classList.add("has-keyboard");
  if (event.defaultPrevented || isCovered || ctrlKey || metaKey || altKey) return;
  const act = target.matches("body, #battle, #battle *") && actionOf(event);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat || event.key in ARROWS) act();
});

battle.addEventListener("toggle", showKeys, true);
showKeys();
