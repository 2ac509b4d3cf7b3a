// Carrying unsaved changes over to a revision that somebody else has saved meanwhile.

import { alike, at, edited, remove, set, within } from "./outline.js";
import { diff3Merge } from "./vendor/diff3.js";

/** @import { Change, Draft, Edit, Path } from "./types" */
/**
 * @typedef {object} Clash
 * @property {{part: Path, mine: unknown, theirs: unknown}[]} sides
 * @property {Change} insisting what makes mine hold, after the changes that were kept
 */
/** @typedef {{kept: Change[], clash?: Clash}} Merged */

/**
 * The one run of lines that has to be replaced.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const [old, fresh] = [before.split("\n"), after.split("\n")];
  const most = Math.min(old.length, fresh.length);
  let [start, tail] = [0, 0];
  while (start < most && old[start] === fresh[start]) start += 1;
  while (start + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail += 1;
  return { start, end: old.length - tail, lines: fresh.slice(start, fresh.length - tail) };
}

/**
 * @param {string} base
 * @param {Change} change
 * @param {string} theirs
 * @returns {Merged}
 */
function mergedText(base, change, theirs) {
  const mine = change.source ?? "";
  if (mine === theirs) return { kept: [] };
  if (base === theirs) return { kept: [change] };
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"));
  /** @param {"a" | "b"} side whose lines stay where both have changed them: mine, or theirs */
  const merged = (side) => ({
    ...change,
    source: regions.flatMap(({ ok, conflict }) => conflict?.[side] ?? ok ?? []).join("\n"),
  });
  const sides = regions.flatMap(({ conflict }) =>
    conflict ? { part: [], mine: conflict.a.join("\n"), theirs: conflict.b.join("\n") } : [],
  );
  const kept = [merged("b")].filter(({ source }) => source !== theirs);
  return sides.length ? { kept, clash: { sides, insisting: merged("a") } } : { kept };
}

/**
 * What an edit relies on. A list's member is known only by its place, so all of it counts.
 * @param {Edit} edit
 */
function partOf([, path]) {
  const inList = path.findIndex((step) => typeof step === "number" && step >= 0);
  return inList < 0 ? path : path.slice(0, inList + 1);
}

/**
 * @param {any} base
 * @param {any} theirs
 * @param {Edit} edit
 * @returns {Path | undefined} where they have changed or removed what it relies on
 */
function disturbed(base, theirs, edit) {
  const part = partOf(edit);
  const steps = part.map((_, index) => part.slice(0, index + 1));
  const gone = steps.find((path) => at(base, path) && !at(theirs, path));
  return gone ?? (alike(at(base, part), at(theirs, part)) ? undefined : part);
}

/**
 * Whether they have made this very edit, as they will if it was ours and its answer was lost.
 * @param {any} base
 * @param {any} theirs
 * @param {Edit} edit
 */
function isMade(base, theirs, edit) {
  const [how, path] = edit;
  const holder = path.slice(0, -1);
  if (how === "set" && path.at(-1) !== -1) {
    return alike(at(edited(base, edit), partOf(edit)), at(theirs, partOf(edit)));
  }
  const [mine, made] = [at(edited(base, edit), holder), at(theirs, holder)];
  return alike(mine ?? {}, made ?? {}) && alike(Object.keys(mine ?? {}), Object.keys(made ?? {}));
}

/**
 * The least that can be put back whole. They may have moved a list's members about, so for one
 * of those it is the list.
 * @param {any} base
 * @param {any} theirs
 * @param {Edit} edit
 */
function disputed(base, theirs, edit) {
  const part = disturbed(base, theirs, edit) ?? partOf(edit);
  return typeof part.at(-1) === "number" ? part.slice(0, -1) : part;
}

/**
 * The changes that are still to be made to `now`: as they are if nothing clashes, and otherwise
 * both ways of settling it.
 * @param {Draft} was
 * @param {Change[]} changes
 * @param {Draft} now
 * @returns {Merged}
 */
export function carriedOver(was, changes, now) {
  const last = changes.at(-1);
  if (last?.source !== undefined) {
    const arrived = changes[0].sent && changes[0].source === now.source;
    return mergedText(arrived ? now.source : was.source, last, now.source);
  }
  let [base, theirs] = [was.outline, now.outline];
  /** @type {Change[]} */
  const kept = [];
  /** @type {Path[]} */
  const parts = [];
  for (const change of changes) {
    const { edits } = change;
    if (!(change.sent && edits.every((edit) => isMade(base, theirs, edit)))) {
      const clashing = edits.some((edit) => disturbed(base, theirs, edit));
      for (const edit of clashing ? edits : []) {
        const part = disputed(base, theirs, edit);
        if (!parts.some((known) => within(part, known))) parts.push(part);
      }
      if (!clashing) {
        kept.push(change);
        theirs = edits.reduce(edited, theirs);
      }
    }
    base = edits.reduce(edited, base);
  }
  if (!parts.length) return { kept };
  const sides = parts.map((part) => ({ part, mine: at(base, part), theirs: at(theirs, part) }));
  const edits = sides.map(({ part, mine }) =>
    mine === undefined ? remove(part) : set(part, mine),
  );
  return { kept, clash: { sides, insisting: { label: "keeping one of two versions", edits } } };
}
