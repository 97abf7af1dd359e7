// The controls that any page may have: the rule card, copying and sharing, the theme, menus.

import { cookie, on, words } from "./page.js";
import { toast } from "./toasts.js";

const root = document.documentElement;

// The rule card. Chips are plain links into the rules page, which is fetched once and quoted.
// Their markup is cached for every ruleset alike, so the page says whose rules they mean.

let book;

async function fetchBook(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function showRule(link) {
  book ??= link.pathname === location.pathname ? Promise.resolve(document) : fetchBook(words.book);
  const page = await book.catch(() => (book = undefined));
  if (!page) return toast(words.offline, "bad");
  const entry = page.getElementById(link.hash.slice(1));
  if (!entry) return location.assign(words.book + link.hash);

  const card = document.getElementById("rule-card");
  const text = entry.querySelector("[data-text]").cloneNode(true);
  const title = link.matches(".prop") ? link : entry.querySelector("[data-title]");
  if (link.dataset.n) for (const slot of text.querySelectorAll("var")) slot.replaceWith(link.dataset.n);
  card.querySelector("#rule-card-title").textContent = title.textContent;
  card.querySelector("[data-text]").replaceChildren(...text.childNodes);
  card.querySelector("footer a").href = words.book + (entry.dataset.rule ?? link.hash);
  if (!card.matches(":popover-open")) card.showPopover();
  card.scrollTo(0, 0);
  card.querySelector("button").focus();
}

// For a link that is copied, or opened in a new tab.
on("pointerdown", ({ target }) => {
  const link = target.closest("a.prop, a.rule-link");
  if (link) link.href = words.book + link.hash;
});

addEventListener("hashchange", () => document.querySelector("#rule-card:popover-open")?.hidePopover());

// Buttons

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A club's plain-HTTP network has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    const focused = document.activeElement;
    field.className = "visually-hidden";
    focused.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus();
    if (!copied) return toast(words.notCopied, "bad");
  }
  toast(words.copied, "good");
}

function share(url) {
  if (navigator.share) navigator.share({ url }).catch(() => {}); // Closing the sheet rejects.
  else copy(url);
}

function switchTheme() {
  const dark = (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  root.dataset.theme = dark ? "light" : "dark";
  document.cookie = `theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
}

// A page kept for offline reading may have been stored under the other theme.
if (["light", "dark"].includes(cookie("theme"))) root.dataset.theme = cookie("theme");

const clicks = {
  "[data-copy]": (button) => copy(button.dataset.copy),
  "[data-copy-from]": (button) => {
    const source = document.querySelector(button.dataset.copyFrom);
    copy(source.value ?? source.textContent);
  },
  "[data-share]": (button) => share(new URL(button.dataset.share, location).href),
  "[data-print]": () => window.print(),
  "[data-theme-switch]": switchTheme,
  "a.prop, a.rule-link": showRule,
};

on("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const [selector, act] of Object.entries(clicks)) {
    const element = event.target.closest(selector);
    if (!element) continue;
    event.preventDefault();
    act(element);
  }
});

on("change", ({ target }) => target.closest("[data-submit-on-change]") && target.form?.requestSubmit());

// Menus

function close(menu) {
  menu.open = false;
  menu.querySelector("summary").focus({ preventScroll: true });
}

on("click", ({ target, isTrusted }) => {
  for (const menu of isTrusted ? document.querySelectorAll(".menu[open]") : []) {
    if (!menu.contains(target)) menu.open = false;
    else if (target.closest("a, button")) close(menu);
  }
});

on("keydown", ({ key }) => key === "Escape" && document.querySelectorAll(".menu[open]").forEach(close));

// A menu stays on the screen: it slides right, or opens upward.
on("toggle", ({ target: menu }) => {
  if (!menu.matches(".menu[open]")) return;
  const list = menu.lastElementChild;
  menu.classList.remove("upward");
  list.style.right = "";
  const box = list.getBoundingClientRect();
  if (box.left < 8) list.style.right = `${box.left - 8}px`;
  menu.classList.toggle("upward", box.bottom > innerHeight - 56 && box.top > box.height + 56);
}, true);
