// Notices. Each push is shown, even beside an open tab: that may be one that nobody looks at, and
// iOS withdraws its permission after a push that shows nothing.

addEventListener("push", (event) => {
  const { title, body, path, tag, lang } = event.data.json();
  const options = { body, tag, lang, renotify: true, icon: SITE.icon, data: path };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  const path = event.notification.data;
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window" }).then((tabs) => {
    const open = tabs.find(({ url }) => new URL(url).pathname === path);
    return open ? open.focus() : clients.openWindow(path);
  }));
});

// Whoever uses this browser next must not get them. The site learns of it from the push service.
addEventListener("fetch", (event) => {
  if (event.request.method !== "POST" || new URL(event.request.url).pathname !== SITE.signOut) return;
  event.waitUntil(registration.pushManager?.getSubscription().then((own) => own?.unsubscribe()));
});
