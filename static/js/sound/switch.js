// Sound is off until it is chosen in the battle's menu, and only then is it loaded. The browser remembers.

const KEY = "sound";
const GAP_MS = 320; // between the sounds of an action at a real table

const battle = document.getElementById("battle");
const button = document.getElementById("sound");
const isMyTurn = () => Boolean(battle.querySelector("[data-my-turn]"));
const news = () => battle.querySelector(".news");

let isOn = localStorage.getItem(KEY) === "on";
let [wasMyTurn, heard] = [isMyTurn(), news()?.id];
let quietAt = 0;

async function play(sound, delay = 0) {
  if (!isOn) return;
  quietAt = Math.max(quietAt, performance.now() + delay + GAP_MS);
  (await import("./sounds.js")).play(sound, delay / 1000);
}

button.setAttribute("aria-pressed", isOn);
button.addEventListener("click", () => {
  isOn = !isOn;
  localStorage.setItem(KEY, isOn ? "on" : "off");
  button.setAttribute("aria-pressed", isOn);
  play("turn");
});

// A browser lets a page sound only after a tap, so the first one wakes it.
const wake = () => isOn && import("./sounds.js").then((sounds) => sounds.wake());
document.addEventListener("click", wake);
wake();

document.addEventListener("sound", ({ detail }) => play(detail.sound, detail.delay));

battle.addEventListener("morphed", ({ target }) => {
  if (target !== battle) return;
  if (news() && news().id !== heard) {
    heard = news().id;
    news().dataset.sounds?.split(" ").forEach((sound, place) => play(sound, place * GAP_MS));
  }
  // After the battlefield has said what it has to play.
  if (isMyTurn() && !wasMyTurn) setTimeout(() => play("turn", Math.max(0, quietAt - performance.now())));
  wasMyTurn = isMyTurn();
});
