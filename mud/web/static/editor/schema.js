// The schema, and the things in a draft that its ids can stand for.

import { desk } from "./desk.js";
import { at } from "./outline.js";

/** @import { Choices, Form, Path, Schema, Shape } from "./types" */

/** @type {Schema} */
export const schema = { root: { kind: "entry" }, forms: {}, world: {}, traits: {} };

/** @type {Record<string, string>} the section that each role's ids are in */
export const SECTIONS = { room: "rooms", NPC: "npcs", item: "items", deck: "decks" };
export const NEW = "NEW"; // in a menu of ids, none of which can be this
const ID_ROLES = [...Object.keys(SECTIONS), "scene", "clock"];

/** @type {(shape: Shape) => Form} */
export const formOf = (shape) => schema.forms[shape.entry ?? ""];

/** @param {Shape} shape */
export const isId = (shape) => shape.kind === "text" && ID_ROLES.includes(shape.role ?? "");

/** @type {(shape: Shape, step: string | number) => Shape} */
export const inside = (shape, step) =>
  shape.varied ? shape : (shape.of ?? formOf(shape).fields[step].shape);

/** @param {Path} path */
export const shapeAt = (path) => path.reduce(inside, schema.root);

/** @param {Path} path */
export const value = (path) => at(desk.outline, path);

/** @returns {Path} */
export const adventurePath = () => ["adventures", Object.keys(value(["adventures"]) ?? {})[0]];

/** @type {(id: string) => Path} */
export const scenePath = (id) => [...adventurePath(), "scenes", id];

/**
 * Where a role's entries are kept. A clock may also be a scene's own.
 * @param {string} role
 */
export const homeOf = (role) =>
  role in SECTIONS ? [SECTIONS[role]] : [...adventurePath(), `${role}s`];

/**
 * @param {string} role
 * @returns {Choices} the draft's own
 */
export function own(role) {
  const scenes = role === "clock" ? Object.values(value(homeOf("scene")) ?? {}) : [];
  const entries = Object.assign({}, value(homeOf(role)), ...scenes.map((each) => each.clocks));
  return Object.entries(entries).map(([id, entry]) => [id, entry?.name || id]);
}

/**
 * @param {string} role
 * @returns {Choices} the world's, which any draft may use
 */
export const lent = (role) =>
  Object.entries(schema.world[SECTIONS[role]] ?? {}).filter(([id]) => !value([SECTIONS[role], id]));

/** @type {(role: string, id: string) => string} */
export const nameOf = (role, id) =>
  value([...homeOf(role), id, "name"]) ?? at(schema.world, [SECTIONS[role], id]) ?? id;

/**
 * @param {string} name
 * @param {(id: string) => unknown} isTaken
 */
export function slug(name, isTaken) {
  const words = name.toLowerCase().replace(/^(the|an?) |['’]/g, "");
  const joined = [...words.replace(/[^\p{L}\p{N}]+/gu, "_")].slice(0, 24).join("");
  // An object puts keys that are numbers first, and the order of scenes matters.
  const stem = joined.replace(/^_|_$/g, "").replace(/^\d*$/, "no$&");
  let id = stem;
  for (let number = 2; isTaken(id); number += 1) id = `${stem}_${number}`;
  return id;
}

/** @type {(role: string, name: string) => string} */
export const freeId = (role, name) =>
  slug(name, (id) => [...own(role), ...lent(role)].some(([key]) => key === id));

/** @type {Record<string, unknown>} for required keys, where the least allowed would be dull */
const STARTS = { value: "6", size: "4", when: "start", description: "Not described yet." };

/**
 * The least that a new entry needs.
 * @param {Shape} shape
 * @returns {any}
 */
export function starter(shape, name = "") {
  if (shape.kind !== "entry") return at({ list: [], map: {}, number: "1" }, [shape.kind]) ?? "";
  const given = { ...STARTS, name: name || undefined };
  const required = Object.entries(formOf(shape).fields).filter(([, field]) => field.required);
  return Object.fromEntries(
    required.flatMap(([key]) => (at(given, [key]) ? [[key, at(given, [key])]] : [])),
  );
}

/** Every flag that the draft sets or asks about. */
export function flags() {
  /** @type {(held: any, shape: Shape) => string[]} */
  const found = (held, shape) => {
    if (typeof held === "string") return shape.role?.endsWith("flag") ? [held] : [];
    if (!held || shape.kind === "text") return [];
    return Object.entries(held).flatMap(([step, each]) => found(each, inside(shape, step)));
  };
  return [...new Set(found(desk.outline, schema.root))];
}
