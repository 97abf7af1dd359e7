// Placing a scenario's fixed fighters. The script only says where the map was tapped.

import { on } from "./site/page.js";

on("click", ({ target, clientX, clientY }) => {
  const map = target.closest("#placing svg");
  if (!map) return;
  const fighter = target.closest("[data-fighter]")?.dataset.fighter;
  if (fighter) return document.querySelector(`[name=fighter][value="${fighter}"]`).click();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  const button = document.getElementById("tap");
  button.value = `tap:${Math.max(0, Math.round(x))}:${Math.max(0, Math.round(y))}`;
  button.click();
});

on("keydown", (event) => {
  if (event.key !== "Enter" || event.target.id !== "hex") return;
  event.preventDefault();
  document.getElementById("place").click();
});

