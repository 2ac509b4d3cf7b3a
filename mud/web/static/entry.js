// The input line: history, completion, and answers to questions.

import { byId, el, find, redraw, starter } from "./dom.js";
import { keep, saveSoon } from "./keeping.js";
import * as link from "./link.js";
import { latest, on } from "./packages.js";
import * as sending from "./sending.js";
import { isSettling, unsettle } from "./settling.js";
import * as story from "./story.js";

const MOST_HISTORY = 200;
const LONGEST_KEPT = 1000; // characters of a line in the stored history
const LAPSED = "The link dropped, so that question has gone. Cancel, and start again.";

const input = find("#line", HTMLInputElement);
/** @type {string[]} only lines that the server echoed, which it does not do with a password */
let history = [];
/** @type {Set<string>} */
const typed = new Set();
let at = 0;
let draft = "";
/** @type {string | null} */
let completed = null;
let asking = false;
let lapsed = false; // a password was being typed when the link dropped, and may still be

const isHidden = () => input.type === "password";

/** @param {string} text */
function set(text) {
  input.value = text;
  completed = null;
  byId("options").replaceChildren();
  saveSoon();
}

/** @param {boolean} hidden */
function hide(hidden) {
  if (isHidden() && !hidden) set(""); // half a password must not be revealed
  input.type = hidden ? "password" : "text";
}

/** @param {string} question */
function ask(question) {
  asking = Boolean(question);
  byId("prompt").textContent = question || "Command";
  byId("entry").classList.toggle("asking", asking);
  byId("cancel").hidden = !asking;
  input.placeholder = asking ? "" : "What do you do?";
  if (asking) input.focus();
}

export function cutOff() {
  lapsed = isHidden();
  ask(lapsed ? LAPSED : "");
}

export function dropLapsedQuestion() {
  if (!lapsed) return;
  lapsed = false;
  hide(false);
  ask("");
}

function cancel() {
  if (!lapsed) link.send("cancel");
  lapsed = false;
  set("");
  hide(false);
  ask("");
}

/** @param {string} text the start of a command, which is never the answer to a question */
export function start(text) {
  if (asking) cancel();
  set(text);
  if (!text.endsWith(" ")) redraw(byId("options"), "Press Go to send it.");
  input.focus();
}

function submit() {
  const line = input.value;
  const how = asking || isHidden() ? "answer" : "type";
  if (lapsed) {
    dropLapsedQuestion();
    return story.say("That question had gone, so what you typed was thrown away.");
  }
  // An empty line takes a default, so it must not be the second half of a double tap.
  if (!line.trim() && (isSettling(byId("window")) || sending.isBusy())) return;
  if (sending.isDown() && !sending.isKeepable(line)) return story.say(sending.NOT_SENT);
  unsettle();
  story.follow();
  if (line.trim() || how === "answer") {
    if (!isHidden()) typed.add(line);
    sending.send(how, line).then(() => typed.delete(line));
  } else {
    sending.send("press", "", latest("Katanas.Window")?.basis ?? "Katanas.Window");
  }
  asking = false; // what is typed ahead may be a command
  at = history.length;
  set("");
}

/** @param {number} step */
function recall(step) {
  if (at === history.length) draft = input.value;
  at = Math.max(0, Math.min(history.length, at + step));
  set(history[at] ?? draft);
}

/** @param {string[]} texts */
function commonStart(texts) {
  let common = texts[0];
  while (!texts.every((text) => text.toLowerCase().startsWith(common.toLowerCase()))) {
    common = common.slice(0, -1);
  }
  return common;
}

byId("entry").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
byId("go").onclick = (event) => {
  const offered = latest("Katanas.Window")?.options.length;
  if (event.detail && offered && !asking && !input.value.trim()) event.preventDefault();
};
byId("cancel").onclick = () => {
  cancel();
  input.focus();
};
input.oninput = saveSoon;
input.onkeydown = (event) => {
  const { key } = event;
  const text = input.value;
  if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey) return;
  if (key === "PageUp" || key === "PageDown") story.turnPage(key === "PageUp" ? -1 : 1);
  else if (key === "Escape" && asking) cancel();
  else if (key === "Enter" && event.repeat) unsettle();
  else if (isHidden()) return;
  else if (key === "ArrowUp" || key === "ArrowDown") recall(key === "ArrowUp" ? -1 : 1);
  else if (key === "Tab" && text.trim() && text !== completed) {
    completed = text;
    link.send(`complete ${text.slice(0, latest("Katanas.Hello")?.line_bytes)}`);
  } else return;
  event.preventDefault();
};

on("Katanas.Prompt", ({ question }) => {
  if (question && lapsed) dropLapsedQuestion();
  if (!lapsed) ask(question);
});
on("Katanas.Input", ({ hidden }) => {
  lapsed = false;
  hide(hidden);
});
on("Katanas.Echo", ({ line }) => {
  if (!typed.has(line) || !line.trim() || line === history.at(-1)) return;
  const browsing = at < history.length;
  history = [...history, line].slice(-MOST_HISTORY);
  if (!browsing) at = history.length;
});
on("Katanas.Completions", ({ line, options }) => {
  if (line !== input.value || options.length === 0) return;
  const common = options.length === 1 ? `${options[0]} ` : commonStart(options);
  set(common.length >= line.length ? common : line);
  completed = input.value;
  if (options.length === 1) return;
  const chips = options.slice(0, 12).map((each) => starter(each, `${each} `));
  redraw(byId("options"), el("div.chips", chips));
});

keep({
  name: "history",
  shared: true,
  save: () => history.filter((line) => line.length <= LONGEST_KEPT),
  restore(saved) {
    history = saved ?? [];
    at = history.length;
    draft = "";
  },
});
keep({
  name: "draft",
  shared: false,
  save: () => (!isHidden() && sending.isKeepable(input.value) ? input.value : ""),
  restore: (saved) => set(saved ?? ""),
});
