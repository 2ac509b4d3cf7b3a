// What the forms show first, and in what words. Any key left out here is still offered.

import { formOf, inside, isId, nameOf, own, schema, value } from "./schema.js";

/** @import { Shape } from "./types" */

/** @type {Record<string, string[]>} by form; its required keys are always shown too */
const FIRST = {
  AdventureEntry: ["name", "blurb"],
  SceneEntry: ["name", "text", "notes"],
  RoomEntry: ["name", "description"],
  NpcEntry: ["name", "value", "description", "talk", "hostile", "topics"],
  Obstacle: ["name", "value", "description", "approaches"],
  ItemEntry: ["name", "description"],
  Topic: ["about", "say"],
  Choice: ["text", "options"],
  Option: ["label", "narrate"],
  Approach: ["skill", "modifier", "win"],
  Placement: ["npc", "count", "room"],
  Prop: ["item", "room"],
  Effects: ["narrate"],
  BossEntry: ["move", "warning", "weak_point"],
};

/** Of the keys that are offered on request, these come first. */
const USEFUL = "give scene end choice spawn open flag needs tick exits details approaches".split(
  " ",
);

/** @param {string[]} keys */
export const usefulFirst = (keys) => [
  ...new Set([...USEFUL.filter((key) => keys.includes(key)), ...keys]),
];

/** @type {Record<string, [words: string, ...keys: string[]]>} with the keys that narrow it */
export const CAUSES = {
  start: ["The scene begins"],
  enter: ["Somebody enters", "room"],
  defeat: ["The party defeats", "npc"],
  talk: ["Somebody talks to", "npc"],
  gain: ["Somebody gets", "item"],
  use: ["Somebody uses", "item", "npc"],
  say: ["Somebody says", "words"],
  time: ["Time passes", "after"],
  full: ["A clock fills:", "clock"],
  flag: ["A flag is set:", "needs"],
  out: ["The whole party is out"],
  point: ["The party defeats the Point"],
  round: ["A round of a fight ends"],
  stat: ["An NPC's stat falls", "npc", "mark"],
  win: ["Somebody wins a test", "skill"],
  lose: ["Somebody loses a test", "skill"],
};

/** @type {Record<string, string>} by key, or by form and key */
const LABELS = {
  "SceneEntry.text": "Read aloud",
  "Choice.text": "Question",
  "NpcEntry.value": "Stat",
  "NpcEntry.stat": "Stat's name",
  "Topic.about": "When asked about",
  notes: "GM's notes",
  talk: "Says",
  say: "Answer",
  npc: "NPC",
  npcs: "NPCs",
  scene: "Leads on to",
  end: "Ending",
  to: "To",
  needs: "Needs flags",
  unless: "Unless flags",
  flag: "Set flags",
  unflag: "Clear flags",
  "Case.flag": "Flag",
  tick: "Tick clocks",
  "Trigger.clock": "The clock that fills",
  draw: "Draw a card",
  details: "Scenery",
};

/** @type {Record<string, string>} one of what a key holds, where dropping an s is not enough */
const SINGULARS = {
  approaches: "an approach",
  talk: "a line",
  cast: "an NPC",
  npcs: "an NPC",
  spawn: "an NPC",
  details: "some scenery",
  about: "a word",
  tick: "a clock",
  at_least: "a clock",
  at_most: "a clock",
  give: "an item",
  needs: "a flag",
  aliases: "an alias",
};

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} label which may begin with an abbreviation */
export const uncapital = (label) => label.replace(/^.(?![A-Z])/, (first) => first.toLowerCase());

/** @type {(key: string, form?: string) => string} */
export const labelOf = (key, form) =>
  LABELS[`${form}.${key}`] ?? LABELS[key] ?? capital(key.replaceAll("_", " "));

/** @param {string | number | undefined} key */
export function oneOf(key) {
  const noun = /^[a-z]+[^s]s$/.test(String(key)) ? String(key).slice(0, -1) : "";
  if (Object.hasOwn(SINGULARS, String(key))) return SINGULARS[String(key)];
  return noun ? `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}` : "another";
}

/**
 * @param {Shape} shape an entry's
 * @param {any} held
 */
export function firstKeys(shape, held) {
  const { fields, shorthand } = formOf(shape);
  const narrowing = CAUSES[held?.when]?.slice(1, held?.scene || held?.end ? 2 : 3) ?? [];
  const form = shape.entry === "NpcEntry" && held?.attack === "none" ? "Obstacle" : shape.entry;
  const again = held?.tick && !held.every ? ["repeat"] : []; // or its clock moves only once
  const usual = "when" in fields ? ["when", ...narrowing, "narrate", ...again] : FIRST[form ?? ""];
  const required = Object.keys(fields).filter((key) => fields[key].required);
  return [...(usual ?? [shorthand ?? ""]), ...required].filter((key) => key in fields);
}

/** @type {(text: string, most?: number) => string} */
export const shortened = (text, most = 70) =>
  text.length > most
    ? `${[...text]
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : text;

/**
 * @param {Shape} shape
 * @param {any} held
 * @returns {string} its first words
 */
function gist(shape, held) {
  if (typeof held === "string") return isId(shape) ? nameOf(shape.role ?? "", held) : held;
  if (!held) return "";
  if (Array.isArray(held)) return held.map((each) => gist(shape.of ?? shape, each)).join(", ");
  if (shape.key) return gist(shape.key, Object.keys(held));
  const key = [...firstKeys(shape, held), ...Object.keys(held)].find((each) => held[each]);
  return key ? gist(inside(shape, key), held[key]) : "";
}

/**
 * A trigger that waits for a topic's flag is known by the topic.
 * @param {{when?: string, needs?: string[]}} trigger
 */
function asking({ when, needs = [] }) {
  if (when !== "flag" || needs.length !== 1) return "";
  for (const [npc, name] of own("NPC")) {
    /** @type {({about?: string[], flag?: string[]} | null)[]} */
    const topics = value(["npcs", npc, "topics"]) ?? [];
    const word = topics.find((each) => each?.flag?.includes(needs[0]))?.about?.[0];
    if (word) return `Somebody asks ${name} about ${word}`;
  }
  return "";
}

/** @type {(shape: Shape, trigger: any) => string} */
function causeOf(shape, trigger) {
  const { when, after, every } = trigger;
  if (when === "time" && (every || after))
    return `${every ? "Every" : "After"} ${every ?? after} seconds`;
  const [words = when, key] = CAUSES[when] ?? [];
  return asking(trigger) || `${words} ${key ? gist(inside(shape, key), trigger[key]) : ""}`;
}

/** @type {(shape: Shape, trigger: any) => string} */
function firstEffect(shape, trigger) {
  const key = Object.keys(schema.forms.Effects.fields).find((each) => trigger[each]);
  if (!key) return "";
  const text = gist(inside(shape, key), trigger[key]);
  return key === "narrate" ? text : `${uncapital(labelOf(key))}: ${text}`;
}

/**
 * A line that tells an entry from those beside it.
 * @param {Shape} shape
 * @param {any} held
 */
export function summary(shape, held) {
  if (shape.kind !== "entry" || !held) return shortened(gist(shape, held));
  const cause = held.when ? causeOf(shape, held) : gist(shape, held);
  const effect =
    (held.scene && nameOf("scene", held.scene)) ||
    (held.end && "the end") ||
    (held.choice && "a choice") ||
    (held.when && firstEffect(shape, held));
  return [cause.trim(), effect]
    .filter(Boolean)
    .map((each) => shortened(each, 50))
    .join(" → ");
}
