// The page of notices: only the browser knows whether it can take pushes, and whether it does.

const panel = document.getElementById("push");
const { key, known } = panel.dataset;
const turnOn = panel.querySelector("form[data-when~=off]");
const turnOff = panel.querySelector("form[data-when~=on]");

function show(state) {
  for (const part of panel.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
}

const keyOf = ({ options }) =>
  btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey)))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

async function subscribe(pushManager) {
  // First of all, since Safari asks only during a tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return show(permission === "denied" ? "blocked" : "off");
  await (await pushManager.getSubscription())?.unsubscribe(); // It is another reader's, or has ended.
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  turnOn.subscription.value = JSON.stringify(subscription);
  turnOn.requestSubmit();
}

async function start() {
  if (!("PushManager" in window && navigator.serviceWorker)) return show("unable");
  if (Notification.permission === "denied") return show("blocked");
  const { pushManager } = await navigator.serviceWorker.ready;
  const own = await pushManager.getSubscription();
  const isOn = own && keyOf(own) === key && known.split(" ").includes(own.endpoint);
  if (isOn) turnOff.address.value = own.endpoint;
  const button = turnOn.querySelector("button");
  button.addEventListener("click", async () => {
    button.disabled = true;
    await subscribe(pushManager).catch(() => show("failed"));
    button.disabled = false;
  });
  show(isOn ? "on" : "off");
}

start().catch(() => show("unable"));
