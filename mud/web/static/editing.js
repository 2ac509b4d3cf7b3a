// Shows the editor beside the story, and plays what it asks for, from here or another tab.

import { backToInput, byId, having } from "./dom.js";
import * as keeping from "./keeping.js";
import { latest, on } from "./packages.js";
import * as sending from "./sending.js";
import * as story from "./story.js";

const pane = byId("editor");
const channel = new BroadcastChannel(keeping.EDITOR_CHANNEL);
/** @type {HTMLIFrameElement | undefined} */
let frame;

/** @param {boolean} shown */
function show(shown) {
  pane.hidden = !shown;
  document.body.classList.toggle("editing", shown);
  if (shown) frame?.focus();
  keeping.saveSoon();
}

/** @param {string} place what follows the # in the editor's address */
function open(place) {
  if (frame?.contentWindow) frame.contentWindow.location.replace(`editor.html#${place}`);
  else {
    frame = document.createElement("iframe");
    pane.append(having(frame, { title: "The editor", src: `editor.html#${place}` }));
  }
  show(true);
}

on("Katanas.Editor", ({ draft }) => open(draft));

/** As it was left, if it has been open. */
export const openEditor = () => (frame ? show(true) : sending.send("press", "editor"));

/** Whether it has a question open, or changes to save. */
export const isBusy = () =>
  Boolean(frame?.contentDocument?.querySelector("dialog[open], #state:not(.good)"));

addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame?.contentWindow || origin !== location.origin || data !== "close") return;
  show(false);
  backToInput();
});

channel.onmessage = ({ data: { play, scene } }) => {
  if (!play || !latest("Katanas.Token")?.token || sending.isDown()) return;
  channel.postMessage({ playing: play });
  if (!byId("scroller").offsetParent) show(false);
  backToInput();
  story.follow();
  sending.send("press", `start draft ${play} from ${scene}`);
};

keeping.keep({
  name: "editing",
  shared: false,
  save: () => (pane.hidden ? null : (frame?.contentWindow?.location.hash.slice(1) ?? null)),
  restore(place) {
    if (typeof place === "string") return open(place);
    show(false);
    frame?.remove();
    frame = undefined;
  },
});
