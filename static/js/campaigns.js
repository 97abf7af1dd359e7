// A round's timer and deadlines, and a projector that stays awake.

import { on } from "./site/page.js";
import "./timer.js";

on("formdata", ({ formData }) => {
  if (formData.get("ends")) formData.set("offset", new Date(formData.get("ends")).getTimezoneOffset());
}, true);

const stayAwake = () => document.body.matches(".projector") && navigator.wakeLock?.request().catch(() => {});
stayAwake();
on("visibilitychange", stayAwake);
