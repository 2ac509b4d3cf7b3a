// Small parts that every view uses.

import { Failure } from "./api.js";
import { remarks } from "./desk.js";
import { samePath, within } from "./outline.js";
import { goToRemark, place } from "./place.js";
import { homeOf, shapeAt, value } from "./schema.js";
import { html, useId, useLayoutEffect, useRef, useState } from "./vendor/preact.js";
import { capital, labelOf } from "./wording.js";

/** @import { Choices, Path, Remark } from "./types" */

const CONTROLS = "input, textarea, select";

/** @param {Element | null | undefined} box */
function focusIn(box) {
  const target = box?.querySelector(CONTROLS) ?? box?.querySelector("button");
  if (target instanceof HTMLElement) target.focus();
}

/**
 * A ref for what draws this path, which takes the focus when the path is sought.
 * @param {Path} path
 */
export function useSought(path) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // Children's effects run first, so the innermost part that is drawn gets it.
  useLayoutEffect(() => {
    if (!place.sought || !within(place.sought, path)) return;
    place.sought = undefined;
    focusIn(box.current);
  });
  return box;
}

/** Running something slow: one at a time, with its progress, and why it failed. */
export function useTask() {
  const [progress, setProgress] = useState("");
  const [failure, setFailure] = useState("");
  const running = useRef(false);
  /** @type {(words: string, work: (told: (text: string) => void) => unknown) => Promise<boolean>} */
  async function run(words, work) {
    if (running.current) return false;
    running.current = true;
    setProgress(words);
    setFailure("");
    try {
      await work(setProgress);
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      setFailure(error.message);
      return false;
    } finally {
      running.current = false;
      setProgress("");
    }
  }
  const report = html`<div class="report">
    <p role="status" class="progress">${progress}</p><p role="alert">${failure}</p>
  </div>`;
  return { run, report, busy: Boolean(progress) };
}

/**
 * The forms show no ids.
 * @param {string} what
 */
function withNames(what) {
  const ofScenes = /(scene|adventure) '/.test(what) ? [homeOf("scene"), ["adventures"]] : [];
  const homes = what.endsWith("in this scene") ? [homeOf("room")] : ofScenes;
  return what.replace(/'([^' ]+)'/g, (quoted, id) => {
    const name = homes.map((home) => value([...home, id, "name"])).find(Boolean);
    return name ? `“${name}”` : quoted;
  });
}

/** @param {Remark} remark */
export function remarkText({ what, suggestion, in_forms, path }) {
  const isForm = place.tab !== "yaml";
  const missing = isForm && value(path) && what.match(/^this has no `?(\w+)`?\.?$/i)?.[1];
  if (missing) return `Fill in “${labelOf(missing, shapeAt(path).entry)}”.`;
  const advice = isForm ? in_forms : suggestion;
  const stop = /[.?!]$/.test(what) ? "" : ".";
  return `${capital(isForm ? withNames(what) : what)}${stop} ${advice}`.replaceAll("`", "").trim();
}

/** @param {Path} path */
export const remarksAt = (path) => remarks().filter((each) => samePath(each.path, path));

/** @param {{path: Path}} props */
export function Remarks({ path }) {
  const found = remarksAt(path).map((r) => html`<p class="remark ${r.level}">${remarkText(r)}</p>`);
  return found.length ? html`<div>${found}</div>` : null;
}

/** @param {{paths: Path[]}} props */
export function Badge({ paths }) {
  const { length } = remarks().filter((each) => paths.some((path) => within(each.path, path)));
  return length ? html`<span class="tag">${length} to mend</span>` : null;
}

export function RemarkList() {
  const rows = remarks().map(
    (remark) => html`<li class=${remark.level}>
      <button class="plain" onClick=${() => goToRemark(remark)}>
        ${place.tab === "yaml" && `Line ${remark.line}: `}${remarkText(remark)}
      </button></li>`,
  );
  return rows.length ? html`<ul class="remarks" aria-label="To mend">${rows}</ul>` : null;
}

/**
 * Its inside is drawn only while it is open. It opens by itself for a path that is sought.
 * @param {{title: string, note?: string, paths: Path[], open?: boolean, tools?: unknown, children: unknown}} props
 */
export function Fold({ title, note, paths, open = false, tools, children }) {
  const [, redraw] = useState({});
  const opened = useRef(open);
  const { sought } = place;
  if (sought && paths.some((path) => within(sought, path))) opened.current = true;
  const toggle = () => {
    opened.current = !opened.current;
    redraw({});
  };
  return html`<div class="fold">
    <div class="lid">
      <button class="plain" aria-expanded=${opened.current} onClick=${toggle}>
        <b>${title}</b> ${note && html`<small>${note}</small>`} <${Badge} paths=${paths} />
      </button>
      ${tools}
    </div>
    ${opened.current && html`<div class="inside">${children}</div>`}
  </div>`;
}

/**
 * A button that may take itself off the page, and then leaves the focus near where it was.
 * @param {{label: string, sign: string, action: () => void}} props
 */
export function Tool({ label, sign, action }) {
  /** @param {{currentTarget: HTMLElement}} event */
  function pressed({ currentTarget }) {
    const group = currentTarget.closest(".group");
    action();
    if (currentTarget.isConnected || !(group instanceof HTMLElement)) return;
    group.tabIndex = -1;
    group.focus();
  }
  return html`<button class="tool" aria-label=${label} title=${label} onClick=${pressed}>${sign}</button>`;
}

/** @param {Choices} choices */
export const options = (choices) =>
  choices.map(([key, label]) => html`<option key=${key} value=${key}>${label}</option>`);

/** @type {(label: string, choices: Choices) => unknown} */
export const optionGroup = (label, choices) =>
  choices.length > 0 && html`<optgroup label=${label}>${options(choices)}</optgroup>`;

/**
 * A question in a `Prompt`. With children, it is a menu of them.
 * @param {{label: string, hint?: string, children?: unknown} & Record<string, unknown>} props
 */
export function Ask({ label, hint, children, ...rest }) {
  const id = useId();
  const given = { id, required: true, "aria-describedby": hint && `${id}-hint`, ...rest };
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${children ? html`<select ...${given}>${children}</select>` : html`<input autocomplete="off" maxlength="120" pattern=".*\\S.*" ...${given} />`}
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

/** @typedef {Record<string, string>} Answers */

/**
 * A few questions in a dialog. `questions` is asked again as the answers change.
 * @param {{title: string, submit?: string, questions: (answers: Answers) => unknown, done: (answers: Answers) => unknown, closed: () => void}} props
 */
export function Dialog({ title, submit = "Add", questions, done, closed }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [answers, setAnswers] = useState(/** @type {Answers} */ ({}));
  const [id, task] = [useId(), useTask()];
  const read = () => {
    const given = new FormData(dialog.current?.querySelector("form") ?? undefined);
    return Object.fromEntries([...given].map(([name, each]) => [name, String(each).trim()]));
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    setAnswers(read());
  }, []);
  // An answer can bring in more questions, which have answers from the start.
  useLayoutEffect(() => {
    if (JSON.stringify(read()) !== JSON.stringify(answers)) setAnswers(read());
  });
  /** @param {Event} event */
  async function submitted(event) {
    event.preventDefault();
    /** @type {unknown} */
    let after;
    const work = async () => {
      after = await done(read());
    };
    if (!(await task.run("Working…", work))) return;
    dialog.current?.close();
    if (typeof after === "function") after();
  }
  /** The second press of a double click lands on the dialog, or behind it. @param {MouseEvent} event */
  function keepFocus(event) {
    if (event.detail > 1 && !dialog.current?.querySelector("input:hover, textarea:hover"))
      event.preventDefault();
  }
  return html`<dialog ref=${dialog} class="card" aria-labelledby=${id} onClose=${closed} onMouseDown=${keepFocus}>
    <h2 id=${id}>${title}</h2>
    <form onSubmit=${submitted} onInput=${() => setAnswers(read())}>
      ${questions(answers)} ${task.report}
      <p class="buttons">
        <button>${submit}</button>
        <button type="button" class="quiet" onClick=${() => dialog.current?.close()}>Cancel</button>
      </p>
    </form>
  </dialog>`;
}

/**
 * A button that opens a `Dialog`. If `done` gives a function, that is run once the dialog has
 * closed, which is when the focus can be moved.
 * @param {Omit<Parameters<typeof Dialog>[0], "closed" | "title"> & {label: string, title?: string, look?: string}} props
 */
export function Prompt({ label, title = label, look = "small", ...rest }) {
  const [open, setOpen] = useState(false);
  return html`<button class=${look} aria-haspopup="dialog" onClick=${() => setOpen(true)}>${label}</button>
    ${open && html`<${Dialog} title=${title} closed=${() => setOpen(false)} ...${rest} />`}`;
}
