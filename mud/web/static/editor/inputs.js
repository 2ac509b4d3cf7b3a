// The control for one plain value.

import { change, desk, type } from "./desk.js";
import { alike, remove, set } from "./outline.js";
import { freeId, homeOf, isId, lent, NEW, own, schema, shapeAt, starter, value } from "./schema.js";
import { html, useLayoutEffect, useRef, useState } from "./vendor/preact.js";
import { Ask, Dialog, optionGroup, options } from "./widgets.js";
import { CAUSES } from "./wording.js";

/** @import { Edit, Path, Shape, Typed } from "./types" */
/**
 * @typedef {object} Props
 * @property {Path} path
 * @property {Shape} shape
 * @property {string} label
 * @property {unknown} [usual] what holds if it is left empty
 * @property {Record<string, unknown>} attributes
 */

const PROSE = ["", "template", "reason", "ending"];
export const STOCK_TEXTS = ["The Opening", "Bare boards and wet paint.", "Not described yet."];

/** @param {Shape} shape */
export const isProse = (shape) => shape.kind === "text" && PROSE.includes(shape.role ?? "");

/**
 * An entry's key goes when it is emptied, or its only member is. Other members keep their places.
 * @type {(path: Path, text: string) => Edit}
 */
function writing(path, text) {
  const holder = path.slice(0, -1);
  const isOnly = shapeAt(holder).kind === "list" && !(value(holder)?.length > 1 || path.at(-1));
  const key = isOnly ? holder : path;
  return text.trim() || shapeAt(key.slice(0, -1)).kind !== "entry" ? set(path, text) : remove(key);
}

/**
 * A scene's first room goes by the scene's name, until it is given its own.
 * @param {Path} path
 */
function namesakes(path) {
  const scene = path.slice(0, -1);
  const room = ["rooms", value([...scene, "rooms", 0])];
  const isName = path.at(-1) === "name" && path.at(-3) === "scenes" && value(room);
  return isName && alike(value(path), value([...room, "name"])) ? [[...room, "name"]] : [];
}

/** @param {Props} props */
function Text({ path, shape, label, usual, attributes }) {
  // The server trims and folds what it is sent, which must not happen under the cursor.
  const typing = useRef(/** @type {{text: string, upsets: number} | undefined} */ (undefined));
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [held, typed] = [value(path) ?? "", typing.current];
  const shown =
    typed && (typed.upsets === desk.upsets || alike(typed.text, held)) ? typed.text : held;
  useLayoutEffect(() => {
    if (!(box.current instanceof HTMLTextAreaElement)) return;
    box.current.style.height = "auto";
    box.current.style.height = `${box.current.scrollHeight + 4}px`;
  }, [shown]);
  const given = {
    ...attributes,
    ref: box,
    value: shown,
    placeholder: typeof usual === "object" ? undefined : usual,
    /** @param {Typed} event */
    onInput({ currentTarget: { value: text } }) {
      typing.current = { text, upsets: desk.upsets };
      const edits = [path, ...namesakes(path)].map((each) => writing(each, text));
      type({ label: `typing in ${label}`.slice(0, 100), edits });
    },
    /** @param {Typed} event */
    onFocus({ currentTarget }) {
      if (STOCK_TEXTS.includes(held)) currentTarget.select();
    },
    onBlur() {
      typing.current = undefined;
    },
  };
  if (isProse(shape))
    return html`<textarea rows=${typeof path.at(-1) === "number" ? 1 : 2} ...${given} />`;
  if (shape.kind === "number") {
    return html`<input type="number" step="any" min=${shape.least} max=${shape.most} ...${given} />`;
  }
  const list = shape.role?.endsWith("flag") ? "flags" : undefined;
  return html`<input autocomplete="off" list=${list} ...${given} />`;
}

/**
 * @param {string} role
 * @param {string} name
 * @returns {[id: string, making: Edit]}
 */
export function making(role, name) {
  const id = freeId(role, name);
  const path = [...homeOf(role), id];
  return [id, set(path, starter(shapeAt(path), name))];
}

/** @param {string} role */
export const idOptions = (role) => [options(own(role)), optionGroup("From the world", lent(role))];

/** @param {string[]} names */
const traitOptions = (names) =>
  Object.entries(schema.traits).map(([game, traits]) =>
    optionGroup(
      game,
      traits.filter((each) => names.includes(each)).map((each) => [each, each]),
    ),
  );

/** @param {Props} props */
function Menu({ path, shape, label, usual, attributes }) {
  const [naming, setNaming] = useState(false);
  const [held, role] = [value(path) ?? "", shape.role ?? ""];
  const known = shape.options ?? [...own(role), ...lent(role)].map(([id]) => id);
  const words = (/** @type {string} */ each) =>
    (path.at(-1) === "when" && CAUSES[each]?.[0].replace(":", "")) || each;
  /** @param {Typed} event */
  function picked({ currentTarget }) {
    if (currentTarget.value === NEW) return setNaming(true);
    type({ label: `choosing ${label}`.slice(0, 100), edits: [writing(path, currentTarget.value)] });
  }
  /** @param {Record<string, string>} answers */
  function named({ name }) {
    const [id, made] = making(role, name);
    change(`adding ${name}`, made, set(path, id));
  }
  function offered() {
    if (isId(shape)) return idOptions(role);
    return role === "trait"
      ? traitOptions(known)
      : options(known.map((each) => [each, words(each)]));
  }
  return html`<select ...${attributes} value=${held} onChange=${picked}>
      <option value="">${typeof usual === "string" ? `(${usual})` : "(not set)"}</option>
      ${held && !known.includes(held) && options([[held, held]])}
      ${isId(shape) && role !== "scene" && options([[NEW, `A new ${role}…`]])}
      ${offered()}
    </select>
    ${
      naming &&
      html`<${Dialog} title="A new ${role}" done=${named} closed=${() => setNaming(false)}
        questions=${() => html`<${Ask} label="Name" name="name" />`} />`
    }`;
}

/** @param {Props} props */
function Switch({ path, label, usual, attributes }) {
  /** @param {Typed} event */
  const flipped = ({ currentTarget: { checked } }) =>
    change(
      `switching ${label}`,
      checked === Boolean(usual) ? remove(path) : set(path, `${checked}`),
    );
  const checked = (value(path) ?? String(usual)) === "true";
  return html`<input type="checkbox" ...${attributes} checked=${checked} onChange=${flipped} />`;
}

/** @param {Props} props */
export function Input(props) {
  const { shape } = props;
  const kind = shape.kind === "switch" ? Switch : shape.options || isId(shape) ? Menu : Text;
  return html`<${kind} ...${props} />`;
}
