// The warband pages: the equipment panel, and guards against double taps and late answers.
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 350;
  const on = (name, handler, options) => document.addEventListener(name, handler, options);
  const find = (selector) => document.querySelector(selector);

  // The server applies a repeated request once. But on a quick network the answer can come between
  // the two halves of a double tap, and then the second would be a new request: drop it here.
  let lastTap = { name: "", time: 0 };
  on("click", (event) => {
    const button = event.target.closest("button[hx-post], [data-once] button");
    if (!button || event.detail === 0) return; // A key press is always meant.
    const tap = { name: button.id || button.getAttribute("hx-post"), time: event.timeStamp };
    const isQuick = tap.time - lastTap.time < DOUBLE_TAP_MS && matchMedia("(pointer: coarse)").matches;
    if (tap.name === lastTap.name && (event.detail === 2 || isQuick)) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastTap = tap;
  }, true);

  // A tap on a button whose request is still on its way is the same wish, not another.
  on("htmx:confirm", (event) => event.target.matches("button.htmx-request") && event.preventDefault());

  on("submit", (event) => {
    const form = event.target;
    if (!form.matches("[data-once]")) return;
    if (form.dataset.once) event.preventDefault();
    form.dataset.once = "sent";
    setTimeout(() => (form.dataset.once = ""), 3000);
  });

  on("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "builder") return;
    const version = detail.xhr.getResponseHeader("Roster-Version");
    // Answers can overtake each other. The later one holds the whole roster, so the earlier can go.
    const isOvertaken = version && Number(version) < parseInt(find("#stamp").value);
    if (!isOvertaken && detail.requestConfig.elt.isConnected) return;
    // htmx cannot place an answer whose control has left the page, and an edit must still show.
    detail.shouldSwap = false;
    if (version && !isOvertaken) htmx.swap("#builder", detail.serverResponse, { swapStyle: "none" });
  });

  // The panel

  function markOpenCard() {
    const open = `card-${find(".outfit")?.dataset.holder}`;
    for (const card of document.querySelectorAll("#cards > *")) {
      card.classList.toggle("selected", card.id === open);
    }
  }

  function unsavedDescription() {
    const form = find(".description:not(.htmx-request)");
    const fields = form ? [...form.querySelectorAll("input, textarea")] : [];
    return fields.some((field) => field.value !== field.defaultValue) ? form : null;
  }

  // Leaving the form or the panel keeps a name or notes that were typed and not saved.
  const saveDescription = () => unsavedDescription()?.requestSubmit();
  on("focusout", ({ target, relatedTarget }) => {
    const form = target.closest(".description");
    if (form && !form.contains(relatedTarget) && form.matches(":valid")) saveDescription();
  });
  window.addEventListener("beforeunload", (event) => unsavedDescription() && event.preventDefault());
  on("htmx:oobBeforeSwap", ({ target }) => target.id === "outfit" && saveDescription());

  function closePanel() {
    saveDescription();
    const holder = find(".outfit").dataset.holder;
    htmx.swap("#outfit", "", { swapStyle: "innerHTML" });
    markOpenCard();
    (find(`#equip-${holder}`) ?? find("#open-stash")).focus({ preventScroll: true });
  }

  // Where the panel covers the screen it has a history entry, so that Back closes it.
  const leavePanel = () => (history.state?.isPanel ? history.back() : closePanel());
  on("htmx:load", ({ target }) => {
    const panel = target.id === "outfit" && find(".outfit");
    if (!panel) return;
    panel.focus({ preventScroll: true });
    if (getComputedStyle(panel).position === "fixed" && !history.state?.isPanel) {
      history.pushState({ isPanel: true }, "");
    }
  });

  function suggestName() {
    const panel = find(".outfit");
    const [name, ...rest] = panel.dataset.names.split("|");
    panel.dataset.names = [...rest, name].join("|");
    find(".description [name=name]").value = name;
  }

  on("click", ({ target }) => {
    if (target.closest(".outfit [data-close]")) leavePanel();
    if (target.closest("[data-suggest]")) suggestName();
    const menu = target.closest(".fighter .menu button")?.closest(".menu");
    menu?.removeAttribute("open");
    menu?.firstElementChild.focus();
  });

  on("keydown", ({ key }) => key === "Escape" && find(".outfit") && !find(":popover-open") && leavePanel());
  window.addEventListener("popstate", () => find(".outfit") && closePanel());

  on("change", ({ target }) => {
    if (target.name !== "shelf") return;
    for (const shelf of document.querySelectorAll(".shelf")) shelf.hidden = shelf.dataset.shelf !== target.value;
  });

  on("htmx:afterSwap", () => {
    if (!find("#builder")) return;
    markOpenCard();
    const totals = `${find("#totals .sum").innerText}. ${find("#problems span, #legal").textContent}`;
    if (find("#announcer").textContent !== totals) find("#announcer").textContent = totals;
  });
})();
