// Keeps a battle page up to date. The stream says only which version the battle is at;
// htmx then fetches the fragment that carries data-live-version and data-live-url.
(() => {
  const RETRY_MS = 1500;
  const SILENCE_MS = 35000; // Two of the server's heartbeats, and a little more.
  const FETCH_TIMEOUT_MS = 10000;

  const live = document.getElementById("live");
  const warning = live.firstElementChild;
  const fragment = () => document.querySelector("[data-live-version]");
  const shownVersion = () => Number(fragment().dataset.liveVersion);

  let stream = null;
  let reconnectTimer, retryTimer;
  let newestVersion = 0;
  let mustCheck = false; // Something may have been missed, whatever the versions say.
  let streamIsDown = false;
  let fetchIsFailing = false;
  const writes = new Set();
  let fetching = false;

  function showWarning() {
    warning.hidden = !(streamIsDown || fetchIsFailing);
  }

  function connect() {
    disconnect();
    if (document.hidden) return; // A browser allows only six connections to a host.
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
    // A tap in flight will bring the newer fragment itself.
    if (fetching || writes.size || !fragment()) return;
    if (!mustCheck && shownVersion() >= newestVersion) return;
    clearTimeout(retryTimer);
    mustCheck = false;
    newestVersion = 0;
    fetching = true;
    const request = { source: live, target: fragment(), swap: "outerHTML" };
    htmx.ajax("GET", fragment().dataset.liveUrl, request).catch(() => {});
  }

  function afterFetch(status) {
    fetching = false;
    if (status === 403 || status === 404) return location.reload();
    fetchIsFailing = status === 0 || status >= 400;
    showWarning();
    if (fetchIsFailing) retryTimer = setTimeout(check, RETRY_MS);
    else catchUp();
  }

  function afterWrite(xhr) {
    writes.delete(xhr);
    // With no answer, the step may or may not have been stored.
    if (xhr.status === 0 || xhr.status >= 500) mustCheck = true;
    // A fetch that began before this tap may yet put an older fragment back.
    if (fetching && fragment()) newestVersion = Math.max(newestVersion, shownVersion());
    catchUp();
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
    if (elt === live) {
      xhr.timeout = FETCH_TIMEOUT_MS;
      xhr.addEventListener("loadend", () => afterFetch(xhr.status));
    } else if (requestConfig.verb !== "get") {
      writes.add(xhr);
      xhr.addEventListener("loadend", () => afterWrite(xhr));
    }
  });
  // The warning speaks for these, so they are kept from the site's own failure toast.
  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    live.addEventListener(failure, (event) => event.stopPropagation());
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", loseStream);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
})();
