// The battlefield editor. The server draws the scenery, says what is wrong, and names the brushes.

import * as camera from "../battlefield/camera.js";
import { on } from "../site/page.js";
import "./brush.js";
import * as draft from "./draft.js";
import * as picture from "./picture.js";
import * as server from "./server.js";

const byId = (id) => document.getElementById(id);

function refresh() {
  picture.show(draft.rows());
  byId("undo").disabled = !draft.canGo(-1);
  byId("redo").disabled = !draft.canGo(1);
  server.catchUp();
}

function download({ dataset }) {
  const href = URL.createObjectURL(new Blob([draft.field.value], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: dataset.file }).click();
}

const clicks = {
  "#undo": () => draft.go(-1),
  "#redo": () => draft.go(1),
  "#download": download,
  "button[data-do]": ({ dataset }) => server.order({ do: dataset.do }),
  "[data-zoom]": ({ dataset }) => camera.zoomBy(Number(dataset.zoom)),
  "[data-shows]": ({ dataset }) => picture.pointOut(byId(dataset.shows)),
};

on("click", (event) => {
  // Whoever picks a brush means to paint.
  if (event.target.name === "brush" && byId("pan").checked) byId("pan").click();
  for (const [selector, act] of Object.entries(clicks)) {
    const control = event.target.closest(selector);
    if (!control) continue;
    event.preventDefault();
    act(control);
  }
});

on("submit", (event) => {
  const form = event.target;
  if (!form.dataset.do) return;
  event.preventDefault();
  server.order({ do: form.dataset.do, ...Object.fromEntries(new FormData(form)) });
});

// By the key's place, so that it works in a Russian layout too. A text field has its own undo.
on("keydown", (event) => {
  const by = { KeyZ: event.shiftKey ? 1 : -1, KeyY: 1 }[event.code];
  const isTyping = event.target.matches("textarea, [type=text], [type=number]");
  if (!by || isTyping || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  draft.go(by);
});

byId("painter").addEventListener("painted", refresh);
draft.field.addEventListener("input", server.noteText);
addEventListener("online", server.catchUp);
addEventListener("resize", () => camera.zoomBy(1));
camera.followGestures();
server.noteText();
refresh();
