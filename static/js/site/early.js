// A page can be tapped before its scripts have loaded. This one loads before the page is drawn,
// keeps those taps, and makes them again when the others are ready.
(() => {
  const taps = [];

  const needsScripts = (button) =>
    button.closest("[data-confirm]") || !(button.matches("[popovertarget]") || (button.form && button.type !== "button"));

  function hold(event) {
    const control = event.target.closest("button, [type=radio]");
    if (!control) return;
    if (control.matches("button")) {
      if (!needsScripts(control)) return;
      event.preventDefault();
      control.dataset.busy = "";
    }
    taps.push({ control, chosen: document.querySelectorAll("[type=radio]:checked") });
  }
  addEventListener("click", hold);

  // The window hears this after the document, where htmx starts.
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold);
    for (const { control } of taps) delete control.dataset.busy;
    for (const { control, chosen } of taps) {
      for (const radio of chosen) radio.checked = true;
      if (control.matches("button")) control.click();
    }
  });
})();
