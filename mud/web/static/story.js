// The story pane: what is in it, and where its reader is.

import { backToInput, byId } from "./dom.js";
import { entryFor, plain } from "./entries.js";
import { keep, saveSoon } from "./keeping.js";

/** @import { Story } from "../packages" */

const MOST_ENTRIES = 1500;
const MOST_WHILE_READING = 6000;
const MOST_STORED = 500_000; // characters

const scroller = byId("scroller");
const story = byId("story");
const newer = byId("newer");
/** @type {{message: Story, size: number, element: HTMLElement}[]} */
let entries = [];
/** @type {typeof entries} shown during this update, which what is restored never is */
let fresh = [];
let following = false; // until the first command, so that a newcomer starts at the welcome card
let stopped = false; // by `stopAt`, and not scrolled since
let unread = false;
let lastTop = 0;

/** The server's time for the latest thing shown. */
export const latestTime = () => entries.reduce((at, each) => Math.max(at, each.message.at ?? 0), 0);

export const lastNotice = () => {
  const message = entries.at(-1)?.message;
  return message?.kind === "notice" ? message.lines.map(plain).join(" ") : "";
};

/** @param {Story} message */
export function show(message) {
  const element = entryFor(message);
  const entry = { message, size: JSON.stringify(message).length, element };
  entries.push(entry);
  fresh.push(entry);
  story.append(element);
  unread = true;
  saveSoon();
}

/** @param {string} text the page's own words */
export function say(text, ink = "server") {
  updating(() => show({ kind: "notice", lines: [[[text, ink]]] }));
}

/** @param {string} line */
export function echo(line) {
  const text = line.replace(/^(\w+) #\d+/, "$1").replace(/^(table join) key-\w+$/, "$1");
  following ||= stopped; // even an answer to an open roll shows that they have moved on
  stopped = false;
  if (text.trim()) show({ kind: "echo", lines: [[[text, ""]]] });
}

/** For a guest who is only passing through a room, on the way to a table. */
export function forgetLastRoom() {
  const room = entries.map(({ message }) => message.kind).lastIndexOf("room-seen");
  if (room >= 0) for (const { element } of entries.splice(room)) element.remove();
}

/** @param {() => void} change anything that may add to the story, or resize it */
export function updating(change) {
  noticeScrolling(); // whose event may not have come yet
  fresh = [];
  change();
  const added = fresh.filter(({ message }) => message.kind !== "echo");
  trim();
  keepUp();
  const kinds = added.map(({ message }) => message.kind);
  const readDownwards = kinds.includes("scene-began") || kinds.join() === "listing";
  if (following && readDownwards) stopAt(added[0].element);
}

/** @param {HTMLElement} first of some entries, which may be more than the pane can show */
function stopAt(first) {
  const hidden = scroller.getBoundingClientRect().top - first.getBoundingClientRect().top;
  if (hidden < 40) return; // a heading, at most
  scroller.scrollTop -= hidden;
  following = false;
  stopped = unread = true;
  keepUp();
}

export function follow() {
  following = true;
  keepUp();
}

/** @param {number} direction */
export function turnPage(direction) {
  scroller.scrollTop += direction * scroller.clientHeight * 0.85;
  noticeScrolling();
}

function trim() {
  const excess = entries.length - (following ? MOST_ENTRIES : MOST_WHILE_READING);
  if (excess <= 0) return;
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  for (const { element } of entries.splice(0, excess)) element.remove();
  scroller.scrollTop = scroller.scrollHeight - fromEnd;
}

function keepUp() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
  unread &&= !following;
  const hidden = !unread || !document.body.dataset.game;
  if (hidden && document.activeElement === newer) {
    scroller.focus();
    backToInput();
  }
  newer.hidden = hidden;
}

function noticeScrolling() {
  const top = scroller.scrollTop;
  const below = scroller.scrollHeight - top - scroller.clientHeight;
  stopped &&= top === lastTop;
  if (top < lastTop && below > 4) following = false;
  else if (top > lastTop && below < 40) follow();
  lastTop = scroller.scrollTop;
}

scroller.addEventListener("scroll", noticeScrolling);
newer.onclick = follow;
const resizes = new ResizeObserver(() => updating(() => {}));
for (const each of [scroller, story, byId("welcome")]) resizes.observe(each);

keep({
  name: "story",
  shared: true,
  save() {
    let room = MOST_STORED;
    const latestFirst = entries.slice(-MOST_ENTRIES).reverse();
    const fitting = latestFirst.filter(({ size }) => {
      room -= size;
      return room >= 0;
    });
    return fitting.reverse().map(({ message }) => message);
  },
  restore(saved = []) {
    story.setAttribute("aria-live", "off"); // or a screen reader would read it all again
    setTimeout(() => story.removeAttribute("aria-live"), 200);
    entries = [];
    story.replaceChildren();
    saved.forEach(show);
    fresh = [];
    for (const { element } of entries) element.classList.add("restored");
    following = saved.length > 0;
    keepUp();
  },
});
