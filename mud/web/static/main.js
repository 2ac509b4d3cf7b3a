// Joins the link to the parts of the page.

import "./controls.js";
import "./panels/index.js";
import "./unsent.js";
import "./zone.js";
import { backToInput, byId, local, redraw } from "./dom.js";
import * as entry from "./entry.js";
import * as link from "./link.js";
import * as login from "./login.js";
import { deliver, on } from "./packages.js";
import { clearPanels } from "./panels/panel.js";
import * as sending from "./sending.js";
import * as story from "./story.js";

/** @type {string | undefined} */
let version;
let outdated = false; // so the page is loading again, and must answer nothing meanwhile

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

on("Katanas.Hello", ({ client }) => {
  version ??= client;
  outdated = version !== client;
  setStatus();
  clearPanels();
  if (!outdated) return;
  story.say("The game has been upgraded. Play on.");
  location.reload();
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
    story.updating(() => {
      for (const [name, data] of frame) if (!outdated) deliver(name, data);
    });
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
