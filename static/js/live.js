// Keeps a page up to date. The stream says only that its row has changed, and htmx then fetches
// data-live-url into the element that has it, or into the one that its data-live-target names.
// A page with data-live-version asks only if it is behind; any other, at most once a second.
(() => {
  const RETRY_MS = 1500;
  const PAUSE_MS = 1000;
  const SILENCE_MS = 35000; // Two of the server's heartbeats, and a little more.
  const TIMEOUT_MS = 10000; // Until a request ends, it holds back every tap or update.

  const live = document.getElementById("live");
  const warning = live.firstElementChild;
  const marker = () => document.querySelector("[data-live-url]");
  const fragment = () => document.querySelector(marker()?.dataset.liveTarget ?? "[data-live-url]");
  const shownVersion = () => Number(marker().dataset.liveVersion ?? 0);

  let stream = null;
  let reconnectTimer, retryTimer, pauseTimer;
  let newestVersion = 0;
  let mustCheck = false; // Something may have been missed, whatever the versions say.
  let streamIsDown = false;
  let fetchIsFailing = false;
  let taps = 0;
  let update = null; // The request for a newer fragment, while it is on its way.

  function showWarning() {
    warning.hidden = !(streamIsDown || fetchIsFailing);
  }

  function connect() {
    disconnect();
    if (document.hidden || !marker()) return; // A browser allows only six connections to a host.
    stream = new EventSource(live.dataset.stream);
    const on = (name, handle) =>
      stream.addEventListener(name, (event) => {
        reconnectIn(SILENCE_MS);
        handle?.(event);
      });
    on("open", () => {
      streamIsDown = false;
      showWarning();
      check();
    });
    on("beat");
    on("check", check);
    on("version", (event) => {
      newestVersion = Math.max(newestVersion, Number(event.data));
      catchUp();
    });
    stream.onerror = loseStream;
    reconnectIn(SILENCE_MS);
  }

  function disconnect() {
    clearTimeout(reconnectTimer);
    stream?.close();
  }

  function reconnectIn(delay) {
    clearTimeout(reconnectTimer);
    reconnectTimer = setTimeout(loseStream, delay);
  }

  function loseStream() {
    disconnect();
    streamIsDown = true;
    showWarning();
    reconnectTimer = setTimeout(connect, RETRY_MS * (0.5 + Math.random()));
  }

  function check() {
    mustCheck = true;
    catchUp();
  }

  function catchUp() {
    if (!marker()) return disconnect(); // A job has ended.
    // Of two requests for the fragment, the older answer could come last.
    if (update || taps || pauseTimer) return;
    if (!mustCheck && shownVersion() >= newestVersion) return;
    clearTimeout(retryTimer);
    mustCheck = false;
    newestVersion = 0;
    const request = { source: live, target: fragment(), swap: "morph show:none settle:0ms" };
    htmx.ajax("GET", marker().dataset.liveUrl, request).catch(() => {});
    if (!marker().dataset.liveVersion) pauseTimer = setTimeout(endPause, PAUSE_MS);
  }

  function endPause() {
    pauseTimer = null;
    catchUp();
  }

  function afterUpdate({ target: xhr }) {
    if (xhr !== update) return; // It gave way to a tap.
    update = null;
    if (xhr.status === 403 || xhr.status === 404) return location.reload();
    fetchIsFailing = xhr.status === 0 || xhr.status >= 400;
    showWarning();
    if (fetchIsFailing) retryTimer = setTimeout(check, RETRY_MS);
    else catchUp();
  }

  function beforeTap() {
    taps += 1;
    if (!update) return;
    const overtaken = update;
    update = null;
    mustCheck = true;
    overtaken.abort();
  }

  function afterTap({ target: xhr }) {
    taps -= 1;
    // With no answer, the step may or may not have been stored.
    if (xhr.status === 0 || xhr.status >= 500) mustCheck = true;
    catchUp();
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { elt, target, xhr } }) => {
    if (target !== fragment()) return;
    xhr.timeout = TIMEOUT_MS;
    xhr.addEventListener("loadend", elt === live ? afterUpdate : afterTap);
    if (elt === live) update = xhr;
    else beforeTap();
  });
  // The warning speaks for these, so they are kept from the site's own failure toast.
  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    live.addEventListener(failure, (event) => event.stopPropagation());
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", loseStream);
  addEventListener("pagehide", disconnect);
  connect();
})();
