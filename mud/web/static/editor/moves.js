// The common moves: each asks a question or two, and makes every edit that it takes.

import { change } from "./desk.js";
import { seek } from "./fields.js";
import { idOptions, making } from "./inputs.js";
import { append, remove, set } from "./outline.js";
import { go } from "./place.js";
import { flags, freeId, NEW, nameOf, own, scenePath, slug, value } from "./schema.js";
import { html } from "./vendor/preact.js";
import { Ask, optionGroup, options, Prompt } from "./widgets.js";

/** @import { Choices, Edit } from "./types" */
/** @import { Answers } from "./widgets.js" */

const NEEDED = "Not now. The plot needs this one.";
const PAIRS = [
  ["north", "south"],
  ["east", "west"],
  ["up", "down"],
  ["in", "out"],
];
const OPPOSITES = new Map(
  PAIRS.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]),
);
/** @type {Choices} */
const STRENGTHS = [
  ["4", "A pushover (4)"],
  ["6", "Ordinary (6)"],
  ["8", "Tough (8)"],
  ["10", "Fearsome (10)"],
];
/** @type {Record<string, [words: string, keys: object]>} */
const PARTS = {
  talker: ["Somebody to talk to", {}],
  foe: ["An enemy, who joins any fight", { hostile: "true" }],
  obstacle: ["An obstacle, such as a door", { attack: "none" }],
};

/** @type {(scene: string, key: string) => any[]} */
const listed = (scene, key) => (value([...scenePath(scene), key]) ?? []).filter(Boolean);

/** @type {(role: string, ids: string[]) => Choices} */
const named = (role, ids) => [...new Set(ids)].filter(Boolean).map((id) => [id, nameOf(role, id)]);

/** @type {(scene: string, label: string) => unknown} */
function askRoom(scene, label) {
  const rooms = named("room", listed(scene, "rooms"));
  return rooms.length > 1 && html`<${Ask} label=${label} name="room">${options(rooms)}<//>`;
}

/** @type {(name: string) => [id: string, ...edits: Edit[]]} */
function makingScene(name) {
  const [room, made] = making("room", name);
  const id = freeId("scene", name);
  return [id, set(scenePath(id), { name, rooms: [room] }), made];
}

/** @param {string} scene */
const showScene = (scene) => () => go({ scene, sought: [...scenePath(scene), "text"] });

export function AddScene() {
  /** @param {Answers} answers */
  function done({ name }) {
    const [id, ...edits] = makingScene(name);
    change(`adding ${name}`, ...edits);
    return showScene(id);
  }
  return html`<${Prompt} label="Add a scene" done=${done}
    questions=${() => html`<${Ask} label="Name" name="name" hint="It comes with a room of the same name." />`} />`;
}

/** @param {{scene: string}} props */
export function AddRoom({ scene }) {
  const from = (/** @type {Answers} */ answers) => answers.room ?? listed(scene, "rooms")[0];
  /** @param {Answers} answers */
  function questions(answers) {
    const room = value(["rooms", from(answers)]);
    const free = [...OPPOSITES.keys()].filter((way) => !room?.exits?.[way]);
    return html`<${Ask} label="Name" name="name" />
      ${askRoom(scene, "Next to")}
      ${room && free.length > 0 && html`<${Ask} label="Which way from ${room.name}" name="way">${options(free.map((w) => [w, w]))}<//>`}`;
  }
  /** @param {Answers} answers */
  function done(answers) {
    const { name, way } = answers;
    const [id, made] = making("room", name);
    if (way) made[2].exits = { [OPPOSITES.get(way) ?? ""]: { to: from(answers) } };
    const exit = way ? [set(["rooms", from(answers), "exits", way], { to: id })] : [];
    change(`adding ${name}`, made, ...exit, append([...scenePath(scene), "rooms"], id));
    return () => seek(["rooms", id, "description"]);
  }
  return html`<${Prompt} label="Add a room" questions=${questions} done=${done} />`;
}

/**
 * Something new by its name, or else one that the draft or the world has.
 * @type {(role: string, answers: Answers, hint: string, more?: unknown) => unknown}
 */
const askWhich = (role, { which = NEW }, hint, more) => html`
  ${which === NEW && html`<${Ask} label="Name" name="name" hint=${hint} autocapitalize="none" />${more}`}
  <${Ask} label="New, or one that exists" name="which">${options([[NEW, `A new ${role}`]])}${idOptions(role)}<//>`;

/** @param {{scene: string}} props */
export function AddNpc({ scene }) {
  const parts = Object.entries(PARTS).map(
    ([key, [words]]) => /** @type {[string, string]} */ ([key, words]),
  );
  const strengths = STRENGTHS.map(
    ([key, words]) => html`<option value=${key} defaultSelected=${key === "6"}>${words}</option>`,
  );
  const exits = (/** @type {string | undefined} */ room) => [
    "rooms",
    room ?? listed(scene, "rooms")[0],
    "exits",
  ];
  /** @param {Answers} answers */
  function questions(answers) {
    const more = html`<${Ask} label="Part" name="part">${options(parts)}<//>
      <${Ask} label="Strength" name="strength">${strengths}<//>`;
    const ways = Object.keys(value(exits(answers.room)) ?? {});
    const barred = options([
      ["", "(none)"],
      ...ways.map((way) => /** @type {[string, string]} */ ([way, way])),
    ]);
    return html`${askWhich("NPC", answers, "Such as night porter, or Mrs Plum.", more)}
      ${askRoom(scene, "Where")}
      ${ways.length > 0 && html`<${Ask} label="Bars the way" name="bars" required=${false} hint="Until it is defeated, or gives way.">${barred}<//>`}`;
  }
  /** @param {Answers} answers */
  function done({ which, name, part, strength, room, bars }) {
    const [npc, ...made] = which === NEW ? making("NPC", name) : [which];
    if (made[0]) Object.assign(made[0][2], { value: strength }, PARTS[part][1]);
    const placed = append([...scenePath(scene), "cast"], room ? { npc, room } : { npc });
    const barring = bars ? [set([...exits(room), bars, "barred_by"], npc)] : [];
    change(`adding ${name ?? nameOf("NPC", npc)}`, ...made, placed, ...barring);
    return made[0] && (() => seek(["npcs", npc, "description"]));
  }
  return html`<${Prompt} label="Add an NPC" done=${done} questions=${questions} />`;
}

/** @param {{scene: string}} props */
export function AddProp({ scene }) {
  /** @param {Answers} answers */
  function done({ which, name, room }) {
    const [item, ...made] = which === NEW ? making("item", name) : [which];
    const placed = append([...scenePath(scene), "props"], room ? { item, room } : { item });
    change(`adding ${name ?? nameOf("item", item)}`, ...made, placed);
    return made[0] && (() => seek(["items", item, "description"]));
  }
  return html`<${Prompt} label="Add an item" done=${done} questions=${(
    /** @type {Answers} */ answers,
  ) => html`${askWhich("item", answers, "Such as brass key.")}${askRoom(scene, "Where")}`} />`;
}

/**
 * Whether the story would stop if an NPC of the draft's own were knocked out before it had spoken.
 * @type {(scene: string, cause: {when?: string, npc?: string}) => boolean}
 */
function needsProtecting(scene, { when, npc = "" }) {
  const held = value(["npcs", npc]);
  const mayFall = listed(scene, "triggers").some((t) => t.when === "defeat" && t.npc === npc);
  return when !== "defeat" && held && !isFoe(npc) && !held.protected && !mayFall;
}

/** @param {string} npc */
function isFoe(npc) {
  const { hostile, attack } = value(["npcs", npc]) ?? {};
  return hostile === "true" || attack === "none";
}

/** @type {(npc: [id: string, name: string]) => Choices} */
const askings = ([npc, name]) =>
  [...(value(["npcs", npc, "topics"]) ?? []).entries()]
    .filter(([, held]) => held?.about?.[0])
    .map(([topic, { about }]) => [
      JSON.stringify({ npc, topic }),
      `somebody asks ${name} about ${about[0]}`,
    ]);

/**
 * What could happen in a scene, the likeliest first. Each value is the start of a trigger, or a topic.
 * @type {(scene: string, answers: Answers, bare?: string) => unknown}
 * `bare` is the cause to suggest in a scene with nothing in it.
 */
function askCause(scene, { cause = "{}" }, bare = "say") {
  /** @type {(when: string, key: string, words: string, things: Choices) => Choices} */
  const each = (when, key, words, things) =>
    things.map(([id, name]) => [JSON.stringify({ when, [key]: id }), `${words} ${name}`]);
  const cast = named(
    "NPC",
    listed(scene, "cast").map(({ npc }) => npc),
  );
  const props = named(
    "item",
    listed(scene, "props").map(({ item }) => item),
  );
  const rooms = named("room", listed(scene, "rooms").slice(1));
  /** @type {Choices} */
  const anywhere = [
    ['{"when":"say"}', "somebody says a word"],
    ['{"when":"time"}', "some time has passed"],
    ['{"when":"start"}', "the scene begins"],
    ['{"when":"out"}', "the whole party is out"],
  ];
  anywhere.sort(([a], [b]) => Number(b.includes(bare)) - Number(a.includes(bare)));
  const [foes, friends] = [true, false].map((side) => cast.filter(([id]) => isFoe(id) === side));
  const chosen = JSON.parse(cause);
  const { when } = chosen;
  const hint =
    needsProtecting(scene, chosen) &&
    `So that the story can go on, ${nameOf("NPC", chosen.npc)} will be protected from attack.`;
  return html`<${Ask} label="When" name="cause" hint=${hint || undefined}>
      ${options(each("defeat", "npc", "the party defeats", foes))}
      ${options(cast.flatMap(askings))}
      ${options(each("enter", "room", "somebody enters", rooms))}
      ${options(each("gain", "item", "somebody gets", props))}
      ${options(each("talk", "npc", "somebody talks to", cast))}
      ${options(each("defeat", "npc", "the party defeats", friends))}
      ${options(each("use", "item", "somebody uses", own("item")))}
      ${options(each("full", "clock", "this clock fills:", own("clock")))}
      ${options(anywhere)}
    <//>
    ${when === "say" && html`<${Ask} label="The word" name="word" hint="Let them hear or read it somewhere first." />`}
    ${when === "time" && html`<${Ask} label="Seconds" name="after" type="number" min="5" defaultValue="60" />`}`;
}

/** @type {(scene: string, answers: Answers, effects: object) => Edit[]} */
function triggering(scene, { cause, word, after }, effects) {
  const { topic, ...chosen } = JSON.parse(cause);
  const [triggers, npc] = [
    [...scenePath(scene), "triggers"],
    ["npcs", chosen.npc],
  ];
  const protection = [...npc, "protected"];
  const edits = needsProtecting(scene, chosen) ? [set(protection, NEEDED)] : [];
  if (chosen.when === "defeat" && value(protection) === NEEDED) edits.push(remove(protection));
  if (topic === undefined) {
    const narrowing = { ...(word && { words: [word] }), ...(after && { after }) };
    return [...edits, append(triggers, { ...chosen, ...narrowing, ...effects })];
  }
  // A flag keeps the effects in this scene, wherever else the NPC is cast.
  const asked = [...npc, "topics", topic];
  const flag = slug(`asked ${value(asked).about[0]}`, (id) => flags().includes(id));
  const trigger = { when: "flag", needs: [flag], ...effects };
  // It is cleared first, so that asking counts even if they also asked in an earlier scene.
  const raising = ["unflag", "flag"].map((key) => append([...asked, key], flag));
  return [...edits, ...raising, append(triggers, trigger)];
}

/** @param {string} scene */
const otherScenes = (scene) => own("scene").filter(([id]) => id !== scene);

/** @param {{scene: string}} props */
export function LeadOn({ scene }) {
  /** @param {Answers} answers */
  const questions = (answers) => html`${askCause(scene, answers)}
    <${Ask} label="Go to" name="to">
      ${options([[NEW, "A new scene"]])}${optionGroup("Scenes", otherScenes(scene))}
    <//>
    ${answers.to === NEW && html`<${Ask} label="The new scene's name" name="name" />`}`;
  /** @param {Answers} answers */
  function done(answers) {
    const [to, ...made] = answers.to === NEW ? makingScene(answers.name) : [answers.to];
    change("adding a way on", ...made, ...triggering(scene, answers, { scene: to }));
    return made[0] && showScene(to);
  }
  return html`<${Prompt} label="Lead on to a scene" questions=${questions} done=${done} />`;
}

/** @param {{scene: string}} props */
export function EndHere({ scene }) {
  /** @param {Answers} answers */
  const questions = (answers) => html`${askCause(scene, answers)}
    <${Ask} label="Closing words" name="end" maxlength="4000" />`;
  /** @param {Answers} answers */
  const done = (answers) =>
    change("adding an ending", ...triggering(scene, answers, { end: answers.end }));
  return html`<${Prompt} label="End here" questions=${questions} done=${done} />`;
}

/** @param {{scene: string}} props */
export function OfferChoice({ scene }) {
  const END = "END";
  /** @type {(answers: Answers, number: number) => unknown} */
  const askOption = (answers, number) => html`<fieldset class="nested">
    <${Ask} label="Option ${number}" name="label${number}" />
    <${Ask} label="Option ${number} leads to" name="to${number}">
      ${options([[END, "An ending"]])}${optionGroup("Scenes", otherScenes(scene))}
    <//>
    ${answers[`to${number}`] === END && html`<${Ask} label="Closing words ${number}" name="end${number}" maxlength="4000" />`}
  </fieldset>`;
  /** @param {Answers} answers */
  const questions = (answers) => html`${askCause(scene, answers, "start")}
    <${Ask} label="Question" name="text" maxlength="4000" />
    ${askOption(answers, 1)}${askOption(answers, 2)}`;
  /** @param {Answers} answers */
  function done(answers) {
    const offered = [1, 2].map((number) => {
      const [label, to, end] = ["label", "to", "end"].map((key) => answers[key + number]);
      return to === END ? { label, end } : { label, scene: to };
    });
    const choice = { text: answers.text, options: offered };
    change("adding a choice", ...triggering(scene, answers, { choice }));
  }
  return html`<${Prompt} label="Offer a choice" questions=${questions} done=${done} />`;
}
