// The service worker. osechka/offline.py serves it, with SITE declared above.
// For a page the network is always asked first, and a copy is shown only if it does not answer.

const ASSETS = `assets ${SITE.version}`;
const SHELL = "shell"; // The offline page and the state: nothing here is private.
const PAGES = "pages"; // The copies of one reader, the one saved longest ago first.
const STATE = "/offline/state";
const MOST_PAGES = 40;
const PATIENCE_MS = 6000;
const EDIT_PAUSE_MS = 800;
const RECHECK_MS = 6 * 60 * 60 * 1000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isUntouched = (url) =>
  url.origin !== location.origin || SITE.untouched.some((start) => url.pathname.startsWith(start));

addEventListener("install", (event) => {
  event.waitUntil(caches.open(ASSETS).then((cache) => cache.addAll(SITE.assets)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (isUntouched(url)) return;
  if (request.method !== "GET") {
    // Watched, never answered: signing out must clear the copies even with no signal.
    if (SITE.changesOfReader.includes(url.pathname)) event.waitUntil(inTurn(forgetReader));
  } else if (request.mode === "navigate") {
    event.respondWith(openPage(event));
  } else if (url.pathname.startsWith("/static/")) {
    // An asset's address holds its version, so a saved one is never stale.
    event.respondWith(caches.match(url.pathname, { ignoreVary: true }).then((saved) => saved ?? fetchAsset(event)));
  } else if (url.pathname === SITE.rules) {
    // A tap on a property quotes its rule from that page.
    const answer = networkFirst(fetch(request), () => caches.match(request.url));
    event.respondWith(answer.then((found) => found ?? Response.error()));
  }
});

// A page asks to be saved when it was opened before the worker ran, and after each edit.
const latestAsk = new Map();

addEventListener("message", (event) => {
  const url = new URL(event.data.page);
  url.hash = "";
  if (isUntouched(url)) return;
  latestAsk.set(url.href, event);
  event.waitUntil(pause(EDIT_PAUSE_MS).then(async () => {
    if (latestAsk.get(url.href) !== event) return;
    latestAsk.delete(url.href);
    await saveAgain(url, event.data);
  }));
});

// Reading

async function networkFirst(asked, findCopy) {
  const answer = asked.catch(() => undefined);
  const early = await Promise.race([answer, pause(PATIENCE_MS)]);
  // A proxy answers 502 to 504 for a site that is down.
  if (early && ![502, 503, 504].includes(early.status)) return early;
  return (await findCopy()) ?? answer;
}

async function openPage(event) {
  const url = event.request.url.split("#")[0];
  const asked = fetch(event.request);
  event.waitUntil(asked.then((response) => learnFrom(url, response)).catch(() => {}));
  return (await networkFirst(asked, () => savedCopy(url))) ?? offlinePage();
}

async function savedCopy(url) {
  await queue;
  const pages = await caches.open(PAGES);
  const copy = (await pages.match(url)) ?? (await pages.match(url.split("?")[0]));
  if (!copy) return undefined;
  const language = copy.headers.get("Content-Language");
  const date = new Date(copy.headers.get("Saved-At"))
    .toLocaleString(language, { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });
  const notice = SITE.notices[language].replace("{date}", date);
  const html = (await copy.text())
    .replace(/<main[^>]*>/, `$&<p class="notice warn no-print" role="status">${notice}</p>`);
  return new Response(html, { headers: copy.headers });
}

async function offlinePage() {
  const page = await caches.match(SITE.offlinePage);
  if (!page) return Response.error();
  const pages = await caches.open(PAGES);
  const links = await Promise.all((await savedUrls()).reverse().map(async (url) => {
    const html = (await (await pages.match(url))?.text()) ?? "";
    const title = html.match(/<title>([^<]*)/)?.[1].replace(/ · [^·]*$/, ""); // Already escaped.
    return title ? `<li><a class="grow" href="${url.replaceAll('"', "%22")}">${title}</a></li>` : "";
  }));
  const html = (await page.text()).replace("<!-- saved pages -->", () => links.join(""));
  return new Response(html, { headers: page.headers });
}

// Saving. Every change to the store waits its turn, so a late answer cannot undo a sign-out.

let queue = Promise.resolve();

function inTurn(change) {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

const savedUrls = async () => (await (await caches.open(PAGES)).keys()).map(({ url }) => url);
const readState = async () => (await (await caches.match(STATE))?.json()) ?? {};
const writeState = async (state) => (await caches.open(SHELL)).put(STATE, new Response(JSON.stringify(state)));

async function forgetReader() {
  await writeState({ reader: "signed out" });
  await caches.delete(PAGES);
}

async function store(cacheName, url, response) {
  const headers = new Headers({ "Saved-At": new Date().toISOString(), Version: SITE.version });
  for (const name of ["Content-Type", "Content-Language", "Content-Security-Policy"]) {
    if (response.headers.has(name)) headers.set(name, response.headers.get(name));
  }
  const html = (await response.text()).replace(/<p class="toast[^>]*>.*?<\/p>/gs, "");
  await (await caches.open(cacheName)).put(url, new Response(html, { headers }));
  saveFigures(html).catch(() => {}); // Not awaited, since reading a copy waits for the queue.
  saveBook(html).catch(() => {});
}

/** A page of house rules quotes their own rules page. */
async function saveBook(html) {
  const path = html.match(/data-book="([^"?]*\?[^"]*)"/)?.[1];
  if (path && !(await caches.match(path))) await refresh([location.origin + path]);
}

/** A page asks for a picture only when it comes into view, but its copy needs them all. */
async function saveFigures(html) {
  const assets = await caches.open(ASSETS);
  for (const url of new Set(html.match(new RegExp(`${SITE.version}figures/[\\w-]+\\.svg`, "g")))) {
    if (!(await assets.match(url, { ignoreVary: true }))) await assets.add(url);
  }
}

async function savePage(url, response) {
  await store(PAGES, url, response);
  const pages = await caches.open(PAGES);
  const opened = (await savedUrls()).filter((saved) => !SITE.alwaysSaved.includes(saved.slice(location.origin.length)));
  await Promise.all(opened.slice(0, -MOST_PAGES).map((oldest) => pages.delete(oldest)));
}

const isGone = (response) => [403, 404, 410].includes(response.status);

/** A page that the user opened tells who is reading now, and in which language. */
async function learnFrom(url, response) {
  // One refusal (a revoked link, a deleted warband) may stand for several saved pages.
  if (isGone(response)) return refresh(await savedUrls());
  const reader = response.headers.get("Offline-Reader");
  if (!reader) return;
  const copy = response.headers.has("Offline-Save") && response.clone();
  const now = { reader, language: response.headers.get("Content-Language"), version: SITE.version };
  const allAreStale = await inTurn(async () => {
    const before = await readState();
    if (before.reader !== reader) await caches.delete(PAGES);
    const stale = Object.keys(now).some((key) => now[key] !== before[key]) || Date.now() - before.checked > RECHECK_MS;
    if (stale) await writeState({ ...now, checked: Date.now() });
    if (copy) await savePage(url, copy);
    return stale;
  });
  if (!allAreStale) return;
  const always = [SITE.offlinePage, ...SITE.alwaysSaved].map((path) => location.origin + path);
  await refresh([...new Set([...always, ...(await savedUrls())])].filter((other) => other !== url));
  await dropOldAssets();
}

async function fetchAsset(event) {
  const response = await fetch(event.request);
  if (response.ok && new URL(response.url).pathname.startsWith(SITE.version)) {
    const copy = response.clone();
    event.waitUntil(caches.open(ASSETS).then((cache) => cache.put(response.url, copy)));
  }
  return response;
}

/** An older version's assets stay for as long as a saved page was made with that version. */
async function dropOldAssets() {
  const pages = await (await caches.open(PAGES)).matchAll();
  if (pages.some((page) => page.headers.get("Version") !== SITE.version)) return;
  const versions = (await caches.keys()).filter((name) => name.startsWith("assets ")); // Oldest first.
  await Promise.all(versions.slice(0, Math.max(0, versions.indexOf(ASSETS))).map((name) => caches.delete(name)));
}

const fetchCopy = (url, language) =>
  fetch(url, { headers: { "Offline-Copy": "1", "Accept-Language": language }, redirect: "manual", cache: "no-store" });

async function refresh(urls) {
  for (const url of urls) {
    const response = await fetchCopy(url, (await readState()).language).catch(() => undefined);
    if (!response) return;
    await inTurn(async () => {
      const { reader, language } = await readState();
      const { headers } = response;
      if (isGone(response) || response.type === "opaqueredirect") return (await caches.open(PAGES)).delete(url);
      if (headers.get("Offline-Reader") !== reader || headers.get("Content-Language") !== language) return;
      if (url === location.origin + SITE.offlinePage) await store(SHELL, url, response);
      else if (headers.has("Offline-Save")) await savePage(url, response);
    });
  }
}

async function saveAgain(url, { language, isEdited }) {
  if (!(await readState()).reader) {
    return fetchCopy(url.href, language).then((response) => learnFrom(url.href, response), () => {});
  }
  // An edit to a roster also changes the pages under its address, such as its print page.
  const under = (await savedUrls()).filter((saved) => saved.startsWith(url.origin + url.pathname));
  // An edited page that is not among the saved, such as the table editor, is not fetched at all.
  await refresh(isEdited ? under : [...new Set([url.href, ...under])]);
}
