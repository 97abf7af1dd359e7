// The briefing comes first, once: in the dock before the roll-off, or else as a card over the page.
(() => {
  "use strict";

  const MOST_REMEMBERED = 50;
  const battle = document.getElementById("battle");
  const card = document.getElementById("briefing");
  const isInTheDock = () => Boolean(battle.querySelector("#dock .briefing"));

  // The browser's storage may be full or forbidden. Then only this page remembers.
  function briefed() {
    try {
      return JSON.parse(localStorage.getItem("briefed")) ?? [];
    } catch {
      return [];
    }
  }
  let isRead = briefed().includes(card.dataset.reader);

  function markAsRead() {
    isRead = true;
    try {
      localStorage.setItem("briefed", JSON.stringify([card.dataset.reader, ...briefed()].slice(0, MOST_REMEMBERED)));
    } catch {}
  }

  function show() {
    if (isRead || isInTheDock()) return;
    markAsRead();
    card.showPopover();
  }

  // His opponent's roll-off can take it from the dock while he reads; his own tap means he has read it.
  battle.addEventListener("click", () => isRead || markAsRead());
  battle.addEventListener("morphed", show);
  show();
})();
