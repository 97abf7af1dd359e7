// A page shows what is true now: it is never taken from the browser's memory, and the copy that is
// kept for reading offline follows each edit.

import { on, words } from "./page.js";

// Pages are sent with `no-store`, which does not keep them out of every back-forward cache.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.hidden = true;
  location.reload();
});

// Back to the answer to a form would get the browser's error. This makes it ask for the form's page.
if (words.formPage) history.replaceState(history.state, "", location.href);

// The language switch comes back to the address as it is now, which an answer may have changed.
on("submit", ({ target }) => {
  if (target.id === "language" && !words.formPage) target.next.value = location.pathname + location.search;
});

// The worker saves pages as it serves them. It must be told of the page that installed it,
// and of a page that htmx has since edited.
if (isSecureContext && navigator.serviceWorker) {
  const { serviceWorker } = navigator;
  const keepPage = async (isEdited) => {
    const { active } = await serviceWorker.ready;
    active.postMessage({ page: location.href, language: document.documentElement.lang, isEdited });
  };
  serviceWorker.register(words.serviceWorker).catch(console.warn);
  if (!serviceWorker.controller) keepPage();
  on("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
    if (xhr.status < 300 && requestConfig.verb !== "get") keepPage(true);
  });
}
