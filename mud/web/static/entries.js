// Drawing one message of the story.

import { dial } from "./dial.js";
import { dice, roll } from "./dice.js";
import { button, el, having, labelled, named, opener, starter } from "./dom.js";
import { copying, sharing } from "./sharing.js";

/** @import { RowButton, Story } from "../packages" */
/** @typedef {[text: string, ink: string]} Span */

// One click runs these. Any other command is put in the input, to be read before it is sent.
const HARMLESS = new RegExp(
  "^(adventures|ask|breather|characters|exits|fight|gm|guest|help|hint|inventory|look|map|more|" +
    "odds|recall|sheet|shop|tables|talk|try|where|who|wow)( |$)|^(new|start|scene|table invite)$|" +
    "^(account|campaign|filmography|handouts|journal|mail|previously|schedule|transcript)$|" +
    "^transcript (all|list)|^(fasttalk|get|sneak) |" +
    "^set screenreader (on|off)$|^start (daily|random)$|" +
    "^(audience|cases|choose|clocks|daily|oracle|advance)$|" +
    "^((north|south)(east|west)?|east|west|up|down|in|out)$",
);
const PLACEHOLDER = /\b[A-Z]{2,}\b|\[|\S+\|/;

/** @param {Span[]} spans */
export const plain = (spans) => spans.map(([text]) => text).join("");

/**
 * @param {string} text
 * @param {Story} message
 */
function command(text, { answers = {}, at }) {
  if (Object.hasOwn(answers, text)) {
    return having(button(text, answers[text], "command"), { "data-asked": String(at) });
  }
  if (/^keep( [A-Z ]+)?$/.test(text)) return opener(text, "keeper", "command");
  const blank = text.startsWith("shout ") ? -1 : text.search(PLACEHOLDER);
  if (blank >= 0) return starter(text, text.slice(0, blank), "command");
  return (HARMLESS.test(text) ? button : starter)(text, text, "command");
}

/**
 * @param {Span} span
 * @param {Story} message
 */
function inked([text, ink], message) {
  if (ink === "title") {
    const title = el("span.title", text.replace(/^=== (.*) ===$/, "$1"));
    return having(title, { role: "heading", "aria-level": "2" });
  }
  if (ink === "dice" && message.clock) return el("span", dial(...message.clock), " ");
  if (ink !== "command" && ink !== "exit") return ink ? el(`span.${ink}`, text) : text;
  const link = ink === "exit" ? button(text, `go ${text}`, "command") : command(text, message);
  link.tabIndex = -1; // or there would be hundreds to tab through; each can be typed
  return ink === "exit" ? having(link, { "data-basis": message.basis ?? "" }) : link;
}

/** @param {RowButton} offer */
const rowButton = ({ row, label, command }) =>
  named(button(label, command, "small"), `${label} ${row}`);

/**
 * @param {string} label
 * @param {string} text
 * @param {Story} message
 */
function row(label, text, message) {
  const { link } = message;
  const face = text.match(/^rolled ([1-6])\b/)?.[1];
  const offered = (message.buttons ?? []).filter((each) => each.row === label).map(rowButton);
  const actions = link && text === link ? sharing(link) : offered;
  return el(
    "p.row",
    el("span.label", label),
    " ",
    el("span", face && [dice([Number(face)]), " "], text, el("span.actions", actions)),
  );
}

/**
 * @param {Span[]} spans
 * @param {Story} message
 */
function line(spans, message) {
  const label = spans.findIndex(([, ink]) => ink === "label");
  if (label >= 0) return row(spans[label][0], plain(spans.slice(label + 1)).trim(), message);
  // The bar that marks dice in a terminal is a border here.
  if (message.kind === "notice" && spans[0]?.[0].startsWith("| ")) {
    return el("p.ruled", plain(spans).slice(2));
  }
  const shown = spans.filter(([text, ink]) => !(text === "| " && ink === "dim"));
  const parts = shown.map((each) => inked(each, message));
  return el(shown.length < spans.length ? "p.ruled" : "p", parts);
}

/** @param {Story} message */
function body(message) {
  if (message.roll) return roll(message.roll);
  if (message.kind === "drawing") {
    return labelled(el("pre", message.lines.map(plain).join("\n")), "img", message.in_words ?? "");
  }
  const lines = message.lines.map((spans) => line(spans, message));
  if (message.dice?.length) lines[0].append(" ", dice(message.dice));
  if (message.copy) return [lines, el("p.actions", copying(message.copy))];
  // In screen-reader mode a list is sentences, so its buttons follow it.
  if (message.lines.flat().some(([, ink]) => ink === "label")) return lines;
  const actions = [message.buttons?.map(rowButton), message.link && sharing(message.link)];
  return [lines, message.buttons && el("p.actions", actions)];
}

/** @param {Story} message */
export const entryFor = (message) => el(`div.entry.${message.kind}`, body(message));
