// Joins the link to the parts of the page.

import "./controls.js";
import "./panels/index.js";
import "./unsent.js";
import "./zone.js";
import { backToInput, byId, local, redraw } from "./dom.js";
import * as editing from "./editing.js";
import * as entry from "./entry.js";
import * as link from "./link.js";
import * as login from "./login.js";
import { deliver, on } from "./packages.js";
import { clearPanels } from "./panels/panel.js";
import * as sending from "./sending.js";
import * as story from "./story.js";

const RELOAD_MS = 200;

/** @type {string | undefined} */
let version;
let reloading = 0;

/** @param {import("./dom.js").Child[]} parts */
function setStatus(...parts) {
  redraw(byId("status"), parts);
  document.body.classList.toggle("offline", parts.length > 0);
}

/** @param {boolean} comingBack */
function cutOff(comingBack) {
  login.cutOff(comingBack);
  entry.cutOff();
  deliver("Katanas.Window", {});
  deliver("Katanas.Choice", {});
}

/** A visitor keeps the welcome card, and is connected again on using it. */
function doze() {
  clearPanels();
  setStatus();
  sending.setLink("dozing");
}

function connectAgain() {
  setStatus("Connecting…");
  link.connect();
  backToInput();
}

/** Not over a form that is being filled in. */
function reloadWhenFree() {
  reloading ||= setInterval(() => {
    if (document.querySelector("dialog[open]") || editing.isBusy()) return;
    clearInterval(reloading);
    location.reload();
  }, RELOAD_MS);
}

/** @param {[string, any]} received */
function take([name, data]) {
  if (name === "Katanas.Hello") {
    version ??= data.client;
    if (version !== data.client) reloadWhenFree(); // the server has been upgraded
    if (login.isInside()) return; // and the gateway has kept this login
  }
  deliver(name, data);
}

on("Katanas.Hello", () => {
  setStatus();
  clearPanels();
});
on("Katanas.Story", (message) => {
  const logo = message.kind === "drawing" && !login.isInside(); // the page has its own
  if (!login.skipsStory() && !logo) story.show(message);
});
on("Katanas.Echo", ({ line }) => story.echo(line));

login.whenDisowned(doze);
backToInput();
await login.start();
link.start({
  received(frame) {
    story.updating(() => frame.forEach(take));
  },
  dropped() {
    cutOff(true);
    sending.setLink("down");
    if (!byId("status").textContent.endsWith("Reconnecting…")) {
      setStatus("The link is down. Reconnecting…");
    }
  },
  ended(code) {
    cutOff(false);
    if (code === 1000 && !login.hasLogin()) return doze();
    sending.setLink("down");
    setStatus("Disconnected. ", local("Connect again", connectAgain, "small"));
  },
});
