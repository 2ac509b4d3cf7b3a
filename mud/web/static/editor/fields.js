// Forms, drawn from the schema.

import { change } from "./desk.js";
import { Input, idOptions, isProse, making } from "./inputs.js";
import { append, remove, set, within } from "./outline.js";
import { go, place } from "./place.js";
import { formOf, freeId, inside, isId, own, SECTIONS, shapeAt, starter, value } from "./schema.js";
import { html, useId, useState } from "./vendor/preact.js";
import { Ask, Fold, options, Prompt, Remarks, remarksAt, Tool, useSought } from "./widgets.js";
import { firstKeys, labelOf, oneOf, summary, uncapital, usefulFirst } from "./wording.js";

/** @import { Path, Shape } from "./types" */
/** @typedef {{path: Path, label: string, about?: string, usual?: unknown}} Props */

/** @param {Shape} shape */
const isPlain = (shape) => !["entry", "list", "map"].includes(shape.kind);

/** @param {Path} path */
export const seek = (path) => go({ sought: path });

/** @type {(path: Path, what: string) => unknown} */
export const remover = (path, what) =>
  html`<${Tool} label="Remove ${what}" sign="×" action=${() => change(`removing ${what}`, remove(path))} />`;

/** @type {(path: Path, index: number, what: string) => unknown} */
export const raiser = (path, index, what) =>
  index > 0 &&
  html`<${Tool} label="Move up ${what}" sign="↑"
    action=${() => change(`moving ${what}`, ["move", path, index - 1])} />`;

/** @param {Props & {tools?: unknown, unlabelled?: boolean}} props */
function Plain({ path, label, about, usual, tools, unlabelled }) {
  const [id, shape, box] = [useId(), shapeAt(path), useSought(path)];
  const attributes = {
    id,
    "aria-describedby": `${id}-notes`,
    "aria-invalid": remarksAt(path).some(({ level }) => level === "problem"),
  };
  return html`<div class="field ${isProse(shape) || unlabelled ? "wide" : shape.kind}" ref=${box}>
    <label for=${id} class=${unlabelled ? "unseen" : ""}>${label}</label>
    <div class="row">
      <${Input} ...${{ path, shape, label, usual, attributes }} />
      ${tools}
    </div>
    <div id="${id}-notes">${about && html`<small>${about.replaceAll("`", "")}</small>`}<${Remarks} path=${path} /></div>
  </div>`;
}

/** @param {Props & {children: unknown}} props */
function Group({ path, label, about, children }) {
  return html`<fieldset class="group" ref=${useSought(path)}>
    <legend>${label}</legend>
    ${about && html`<small>${about.replaceAll("`", "")}</small>`}
    <${Remarks} path=${path} />
    ${children}
  </fieldset>`;
}

/** @param {Props} props */
function PlainList({ path, label, about }) {
  const { length } = value(path) ?? [];
  // An empty slot is only in the page, until something is put in it.
  const [slots, setSlots] = useState(1);
  const rows = Array.from({ length: Math.max(length, Math.min(slots, length + 1)) }, (_, index) => {
    const [member, name] = [[...path, index], index ? `${label} ${index + 1}` : label];
    const drop = () => {
      setSlots(1);
      change(`removing from ${label}`, remove(member));
    };
    // An only member is emptied instead, so that Tab and a space cannot remove what was just typed.
    const tools =
      length > 1 &&
      index < length &&
      html`<${Tool} label="Remove ${name}" sign="×" action=${drop} />`;
    return html`<${Plain} key=${index} path=${member} label=${name} tools=${tools} unlabelled />`;
  });
  const add = () => {
    setSlots(length + 1);
    seek([...path, length]);
  };
  return html`<${Group} ...${{ path, label, about }}>
    ${rows}
    ${rows.length === length && html`<button class="small quiet" onClick=${add}>Add ${oneOf(path.at(-1))}</button>`}
  <//>`;
}

/** @param {{path: Path, noun?: string}} props a list of entries */
export function Adder({
  path,
  noun = path[0] === "decks" && path.length === 2 ? "a card" : oneOf(path.at(-1)),
}) {
  const add = () => {
    place.sought = [...path, value(path)?.length ?? 0];
    change(`adding ${noun}`, append(path, starter(inside(shapeAt(path), 0))));
  };
  return html`<button class="small quiet" onClick=${add}>Add ${noun}</button>`;
}

/** @param {{path: Path}} props a list of entries */
export function Members({ path }) {
  return (value(path) ?? []).map((/** @type {any} */ held, /** @type {number} */ index) => {
    const member = [...path, index];
    const title = summary(shapeAt(member), held) || "Empty";
    const tools = [raiser(member, index, title), remover(member, title)];
    return html`<${Fold} key=${index} title=${title} paths=${[member]} tools=${tools}>
      <${Entry} path=${member} />
    <//>`;
  });
}

/** @param {{path: Path}} props a map's member, whose key is a word that players use or an id */
function Renamer({ path }) {
  const old = String(path.at(-1));
  /** @param {Record<string, string>} answers */
  const done = ({ key }) =>
    key !== old && change(`renaming ${old}`, ["rename", path, key.toLowerCase()]);
  return html`<${Prompt} label="Rename" title="Rename ${old}" submit="Rename" look="small quiet" done=${done}
    questions=${() => html`<${Ask} label="New name" name="key" defaultValue=${old} />`} />`;
}

/** @param {Props} props */
function Mapping({ path, label, about }) {
  const shape = shapeAt(path);
  const [key, of] = [shape.key ?? shape, inside(shape, "")];
  const hasIds = key.role === "id";
  const rows = Object.entries(value(path) ?? {}).map(([name, held]) => {
    const member = [...path, name];
    const title = (hasIds && held?.name) || name;
    const tools = remover(member, title);
    if (isPlain(of))
      return html`<${Plain} key=${name} path=${member} label=${name} tools=${tools} />`;
    const note = hasIds && of.entry ? "" : summary(of, held);
    return html`<${Fold} key=${name} title=${title} note=${note} paths=${[member]} tools=${tools}>
      ${of.entry ? html`<${Entry} path=${member} />` : html`<${Field} path=${member} label=${path[0] === "decks" ? "Cards" : title} />`}
      ${!hasIds && !key.options && html`<${Renamer} path=${member} />`}
    <//>`;
  });
  const role = key.role ?? "";
  const isFirst = isId(key) && !own(role).length; // so there is none to choose, and one is made
  /** @param {Record<string, string>} answers */
  function add({ name }) {
    const held = Object.keys(SECTIONS).find((each) => SECTIONS[each] === path.at(-1)) ?? "clock";
    const [id, ...made] = isFirst
      ? making(role, name)
      : [hasIds ? freeId(held, name) : name.toLowerCase()];
    const member = [...path, id];
    if (value(member) === undefined)
      change(`adding ${name}`, ...made, set(member, starter(of, name)));
    return () => seek(member);
  }
  const menu = isId(key)
    ? !isFirst && idOptions(role)
    : key.options && options(key.options.map((o) => [o, o]));
  return html`<${Group} ...${{ path, label, about }}>
    ${rows}
    <${Prompt} label="Add ${oneOf(path.at(-1))}" look="small quiet" done=${add}
      questions=${() => html`<${Ask} label="Name" name="name" children=${menu} />`} />
  <//>`;
}

/** @param {Shape} shape such as a boss's, which means something even when it is left empty */
const needsNothing = (shape) =>
  shape.kind === "entry" && Object.values(formOf(shape).fields).every((each) => !each.required);

/** @param {Props} props */
export function Field(props) {
  const { path, label } = props;
  const shape = shapeAt(path);
  if (shape.kind === "map") return html`<${Mapping} ...${props} />`;
  if (shape.kind === "entry") {
    return html`<${Group} ...${props}>
      <div class="nested"><${Entry} path=${path} nested /></div>
      ${value(path) && html`<button class="small quiet" onClick=${() => change(`removing ${label}`, remove(path))}>Remove ${label.toLowerCase()}</button>`}
    <//>`;
  }
  if (shape.of && !isPlain(shape.of)) {
    return html`<${Group} ...${props}><${Members} path=${path} /><${Adder} path=${path} /><//>`;
  }
  return html`<${shape.of || Array.isArray(value(path)) ? PlainList : Plain} ...${props} />`;
}

/**
 * The keys that a newcomer needs, those that are in use, and the rest on request.
 * @param {{path: Path, skip?: string[], nested?: boolean, children?: unknown}} props
 */
export function Entry({ path, skip = [], nested, children }) {
  const [shape, held, box] = [shapeAt(path), value(path), useSought(path)];
  const { fields } = formOf(shape);
  // Once shown, a key stays where it is, even while it is emptied and typed again.
  const [shown] = useState(() => new Set(/** @type {string[]} */ ([])));
  const [more, setMore] = useState(false);
  const sought = place.sought && within(place.sought, path) ? [place.sought[path.length]] : [];
  for (const key of [...Object.keys(held ?? {}), ...sought]) shown.add(String(key));
  const offered = Object.keys(fields).filter((key) => !skip.includes(key));
  const keys = [...new Set([...firstKeys(shape, held), ...shown])].filter((k) =>
    offered.includes(k),
  );
  const rest = usefulFirst(offered.filter((key) => !keys.includes(key)));
  const chip = (/** @type {string} */ key) => {
    const pick = () => {
      setMore(false);
      shown.add(key);
      if (needsNothing(fields[key].shape)) {
        change(`adding ${labelOf(key, shape.entry)}`, set([...path, key], {}));
      }
      seek([...path, key]);
    };
    return html`<button class="chip" title=${fields[key].about} onClick=${pick}>${labelOf(key, shape.entry)}</button>`;
  };
  const vary = (/** @type {string} */ key) => {
    const label = labelOf(key, shape.entry);
    const pick = () => {
      setMore(false);
      place.sought = [...path, key, 1];
      change(`adding to ${label}`, set([...path, key], [held[key], ""]));
    };
    return html`<button class="chip" title="Add an alternative, so that it is not the same each time." onClick=${pick}>Vary “${label}”</button>`;
  };
  const varied = keys.filter((key) => fields[key].shape.varied && typeof held?.[key] === "string");
  const teaser = rest.slice(0, 3).map((key) => uncapital(labelOf(key, shape.entry)));
  return html`<div class="entry" ref=${box}>
    ${!nested && html`<${Remarks} path=${path} />`}
    ${keys.map(
      (key) => html`<${Field} key=${key} path=${[...path, key]} label=${labelOf(key, shape.entry)}
        about=${fields[key].about} usual=${fields[key].default} />`,
    )}
    ${children}
    ${
      rest.length + varied.length > 0 &&
      html`<div class="more">
        <button class="plain" aria-expanded=${more} onClick=${() => setMore(!more)}>
          More: ${teaser.join(", ") || "alternatives"}…
        </button>
        ${more && html`<div class="chips">${rest.map(chip)}${varied.map(vary)}</div>`}
      </div>`
    }
  </div>`;
}
