// The draft that is open: what the server has of it, and the changes that are on their way.

import * as keeping from "../keeping.js";
import { call, Failure } from "./api.js";
import { carriedOver, difference } from "./merging.js";
import { alike, edited } from "./outline.js";

/** @import { Change, Checked, Draft, Edit, Remark } from "./types" */
/** @import { Merged } from "./merging.js" */

const TYPING_MS = 800;
const RETRY_MS = 3000;

const bare = () => ({
  /** @type {Draft | undefined} */ saved: undefined,
  /** @type {Change[]} */ pending: [],
  /** @type {any} with the pending changes made */ outline: undefined,
  /** @type {Failure | undefined} why nothing is being saved */ failure: undefined,
  /** @type {(Merged & {theirs: Draft}) | undefined} */ dispute: undefined,
  /** @type {Checked | undefined} */ checked: undefined,
  /** @type {{revision: number, sources: string[]}} what undo has taken back, up to that revision */
  undone: { revision: 0, sources: [] },
  /** How often it has changed other than by typing here. */ upsets: 0,
});

export const desk = bare();
let timer = 0;
let queue = Promise.resolve();
let watcher = () => {};

/** @param {() => void} given */
export function watch(given) {
  watcher = given;
}

export function changed() {
  desk.outline = desk.pending.flatMap(({ edits }) => edits).reduce(edited, desk.saved?.outline);
  keeping.saveSoon();
  watcher();
}

/** The YAML as it has been typed, if that is not saved yet. */
export const typedSource = () => desk.pending.at(-1)?.source;

/** @returns {Remark[]} */
export function remarks() {
  const { checked, saved } = desk;
  return (checked?.revision === saved?.revision ? checked : saved)?.remarks ?? [];
}

/**
 * One exchange at a time, so that each names the revision that the last one left.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.then(changed, changed);
  return done;
}

/** @param {number} delay */
function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(save, delay);
}

/**
 * @param {string} label for undo, as in "Undo adding a room"
 * @param {Edit[]} edits
 */
export function change(label, ...edits) {
  desk.pending.push({ label: label.slice(0, 100), edits });
  changed();
  saveIn(0);
}

/**
 * A keystroke, which replaces the one before it if that has not left yet.
 * @param {Change} typed
 */
export function type(typed) {
  const last = desk.pending.at(-1);
  const paths = (/** @type {Change} */ { edits }) => edits.map(([, path]) => path);
  const same = last?.label === typed.label && alike(paths(last), paths(typed));
  if (last && !last.sent && same) desk.pending.pop();
  desk.pending.push(typed);
  changed();
  saveIn(TYPING_MS);
}

/** @param {Draft} theirs a revision that this page did not ask for */
function meet(theirs) {
  if (desk.saved?.id !== theirs.id) return;
  const merged = carriedOver(desk.saved, desk.pending, theirs);
  if (merged.clash) desk.dispute = { ...merged, theirs };
  else adopt(theirs, merged.kept);
}

/**
 * @param {Draft} saved
 * @param {Change[]} changes
 */
function adopt(saved, changes) {
  const pending = changes.map((each) => ({ ...each, sent: false }));
  Object.assign(desk, { saved, pending, dispute: undefined, upsets: desk.upsets + 1 });
}

/** @param {boolean} mine */
export function settleDispute(mine) {
  if (!desk.dispute?.clash) return;
  const { theirs, kept, clash } = desk.dispute;
  adopt(theirs, mine ? [...kept, clash.insisting] : kept);
  save();
}

/** @param {Draft} saved */
async function sendFirst({ id, revision, source }) {
  const [first] = desk.pending;
  first.sent = true;
  const [name, body] =
    first.source === undefined
      ? ["edit", { label: first.label, edits: first.edits }]
      : ["write", difference(source, first.source)];
  const { saved, draft } = await call(name, { draft: id, revision, ...body });
  if (desk.pending[0] !== first) return; // logged out meanwhile
  if (!saved) return meet(draft);
  desk.pending.shift();
  desk.saved = draft;
}

/** Resolves to whether everything is saved. */
export const save = () =>
  inTurn(async () => {
    clearTimeout(timer);
    // Whatever is typed from here on waits for its own pause.
    let due = desk.pending.length;
    try {
      while (due > 0 && desk.saved && desk.pending.length && !desk.dispute) {
        const before = desk.pending[0];
        const { upsets } = desk;
        await sendFirst(desk.saved);
        if (desk.pending[0] !== before && desk.upsets === upsets) due -= 1;
      }
      desk.failure = undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      desk.failure = error;
      // A refused change was not made, so the next keystroke can replace it.
      if (error.passing) saveIn(RETRY_MS);
      else if (desk.pending[0]) desk.pending[0].sent = false;
    }
    return desk.pending.length === 0;
  });

/** For whatever works on the draft as the server has it. */
export async function settled() {
  if (!(await save())) throw new Failure("Your latest changes have to be saved first.", 200);
}

export function discard() {
  if (desk.saved) adopt(desk.saved, []);
  desk.failure = undefined;
  changed();
}

/** Fetch whatever other tabs and authors have saved. */
export const refresh = () =>
  inTurn(async () => {
    if (!desk.saved || desk.dispute || desk.pending.length) return;
    try {
      const theirs = await call("open", { draft: desk.saved.id, revision: desk.saved.revision });
      if (theirs) meet(theirs);
      if (!desk.pending.length) desk.failure = undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!error.passing) desk.failure = error;
    }
  });

/** @param {string} id */
export async function open(id) {
  if (desk.saved?.id === id) return void (desk.pending.length ? save() : refresh());
  if (!(await save())) throw new Failure(`${desk.saved?.name} has changes to save first.`, 200);
  await inTurn(async () =>
    Object.assign(desk, bare(), { saved: await call("open", { draft: id }) }),
  );
}

/** The sources that undo has left behind, unless anything has been changed since. */
export const undone = () =>
  desk.pending.length || desk.undone.revision !== desk.saved?.revision ? [] : desk.undone.sources;

/** @param {boolean} back undo, or else redo */
export async function step(back) {
  await settled();
  await inTurn(async () => {
    const [from, sources] = [desk.saved, undone()];
    if (!from || !(back || sources.length)) return;
    const named = { draft: from.id, revision: from.revision };
    const { saved, draft } = await (back
      ? call("undo", named)
      : call("write", { ...named, ...difference(from.source, sources[0]) }));
    meet(draft);
    const who = draft.edited_by_you ? "You have" : `${draft.edited_by} has`;
    if (!saved) throw new Failure(`${who} just changed it elsewhere. Look again first.`, 200);
    const left = back ? [from.source, ...sources] : sources.slice(1);
    desk.undone = { revision: draft.revision, sources: left };
  });
}

keeping.keep({
  name: "unsaved",
  shared: false,
  save: () => (desk.pending.length ? { saved: desk.saved, pending: desk.pending } : null),
  restore(kept) {
    // Any of it may have left between being kept and the page going.
    const pending = kept?.pending.map((each) => ({ ...each, sent: true })) ?? [];
    Object.assign(desk, bare(), { saved: kept?.saved, pending });
    changed();
  },
});
