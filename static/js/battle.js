// The battle page's few habits. Everything else is drawn by the server.
(() => {
  "use strict";

  const battle = document.getElementById("battle");
  let shownVersion = battle.dataset.liveVersion;
  let spoken = "";

  battle.addEventListener("morphed", ({ target }) => {
    if (target !== battle) return;
    document.title = battle.querySelector("[data-tab-title]").dataset.tabTitle;
    document.getElementById("dock").classList.toggle("fresh", shownVersion !== battle.dataset.liveVersion);
    shownVersion = battle.dataset.liveVersion;
    const words = [...battle.querySelectorAll("[data-say]")].map((line) => line.textContent).join(". ");
    if (words !== spoken) document.getElementById("announcer").textContent = spoken = words;
  });

  // A tap may be meant for what was there a moment ago. So a button marked `data-costly` takes none
  // at first, if it has come under the thumb, or has come by the opponent's doing.
  const TIME_TO_NOTICE_MS = 1200;
  const THUMB_PX = 16;
  const subject = () => document.getElementById("move").dataset.about;
  const costly = () => battle.querySelectorAll("button[data-costly], [data-costly] button");
  const identify = (button) => `${subject()} ${button.value}`;
  let known = new Set([...costly()].map(identify));
  let thumb = null;
  let couldSkip = Boolean(document.getElementById("skip"));

  function isUnderThumb(button) {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const isNear = (from, at, to) => from - THUMB_PX <= at && at <= to + THUMB_PX;
    return thumb && isNear(left, thumb.x, right) && isNear(top, thumb.y, bottom);
  }

  battle.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => (thumb = { x, y }));
  battle.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target !== battle) return;
    const isUnasked = detail.requestConfig.elt.id === "live";
    const canSkip = Boolean(document.getElementById("skip"));
    // Real dice are tapped in quick succession, so they wait only where "Skip" has just been.
    const handedBack = couldSkip && !canSkip ? battle.querySelectorAll(".die-buttons") : [];
    couldSkip = canSkip;
    for (const button of [...costly(), ...handedBack]) {
      if (known.has(identify(button)) || !(isUnasked || isUnderThumb(button))) continue;
      // An animation outlasts the next morph, which would take a class away.
      button.animate({ pointerEvents: ["none", "none"], filter: ["opacity(.5)", "none"] }, TIME_TO_NOTICE_MS);
    }
    known = new Set([...costly()].map(identify));
  });

  // The odds of a question come after its buttons, and say which answer is the better.
  battle.addEventListener("htmx:afterSwap", ({ target }) => {
    if (!target.matches(".odds-place")) return;
    const better = target.querySelector("[data-better]")?.dataset.better;
    for (const answer of battle.querySelectorAll(".answers > button")) {
      answer.classList.toggle("primary", better ? answer.value === better : "usual" in answer.dataset);
    }
  });

  // A die that is entered moves up beside its roll's name, and a tap there asks for it again.
  battle.addEventListener("pointerdown", ({ target }) => {
    target.toggleAttribute("data-entered", target.matches(".keypad > :not(:last-child) :checked"));
  });

  // The last die of a pool sends it.
  battle.addEventListener("click", ({ target, detail: taps }) => {
    const pool = target.matches("input") && target.closest("[data-pool]:not(.sent)");
    if (pool && taps && "entered" in target.dataset) target.checked = false;
    if (!pool || (pool.querySelector(":invalid") && !pool.querySelector("[data-enough]:checked"))) return;
    pool.classList.add("sent");
    pool.querySelector("button").click();
  });

  // A pool that is still here has failed to go, so its button comes back.
  battle.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.requestConfig.verb === "post") battle.querySelector(".pool.sent")?.classList.remove("sent");
  });

  // A phone that dims between two rolls costs its owner a tap and a fingerprint.
  // WebKit refuses the lock until it has been asked for inside a tap.
  let lock = null;
  async function stayAwake() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request().catch(() => null);
  }
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
  stayAwake();
})();
