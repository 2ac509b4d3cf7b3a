// Making elements. Strings only ever become text nodes.

/** @typedef {Node | string | number | false | null | undefined | readonly Child[]} Child */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}`);
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function present(child) {
  if (child instanceof Node) return [child];
  if (typeof child === "object") return child?.flatMap(present) ?? [];
  return child || child === 0 ? [String(child)] : [];
}

/**
 * el("p.note.dim", "text", child), where a child that is false or empty is left out.
 * @param {string} selector
 * @param {Child[]} children
 */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} attributes
 */
export function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} label
 */
export const named = (element, label) => having(element, { "aria-label": label });

/**
 * @param {HTMLElement} element
 * @param {string} role
 * @param {string} label
 */
export const labelled = (element, role, label) => having(element, { role, "aria-label": label });

/**
 * A button that sends a command. controls.js ties it to the state that its panel was drawn for.
 * @param {Child} label
 * @param {string} command
 */
export function button(label, command, classes = "") {
  const element = having(el(`button.${classes}`, label), { type: "button" });
  element.dataset.command = command;
  if (label !== command) element.title = command.replace(/ #\d+/, "");
  return element;
}

/**
 * One that starts a line in the input, for the player to finish.
 * @param {Child} label
 * @param {string} text
 */
export const starter = (label, text, classes = "") =>
  having(button(label, text, classes), { "data-unfinished": "" });

/**
 * One that does something in the page, and sends nothing.
 * @param {string} label
 * @param {() => unknown} action
 */
export function local(label, action, classes = "") {
  const element = having(el(`button.${classes}`, label), { type: "button", "data-key": label });
  element.onclick = () => void action();
  return element;
}

/** @type {(label: string, dialog: string, classes?: string) => HTMLElement} by the dialog's id */
export const opener = (label, dialog, classes) =>
  local(label, () => find(`#${dialog}`, HTMLDialogElement).showModal(), classes);

/**
 * @param {string} label
 * @param {Record<string, string>} attributes
 */
export function field(label, attributes, tag = "input") {
  const box = having(el(tag), { autocomplete: "off", ...attributes });
  return el(`label.${attributes.type ?? tag}`, label, box);
}

/**
 * One for `sendsCommand`, with a place for a refusal.
 * @param {string} submit its button's label
 * @param {Child[]} fields
 */
export function form(submit, ...fields) {
  const element = document.createElement("form");
  element.className = "inline";
  element.append(...present([fields, el("button", submit), having(el("p"), { role: "alert" })]));
  return element;
}

/** @param {Element | null} element */
const keyOf = (element) =>
  element?.getAttribute("data-key") ?? element?.getAttribute("data-command");

/**
 * Replace what is in a panel, without losing the keyboard's place in it.
 * @param {HTMLElement} panel
 * @param {Child[]} children
 */
export function redraw(panel, ...children) {
  const focused = panel.contains(document.activeElement) && keyOf(document.activeElement);
  panel.replaceChildren(...present(children));
  if (!focused) return;
  const same = [...panel.querySelectorAll("button")].find((each) => keyOf(each) === focused);
  if (same) same.focus({ preventScroll: true });
  else backToInput();
}

/** Not on a touch screen, where it would raise the keyboard over the story. */
export function backToInput() {
  if (!matchMedia("(pointer: coarse)").matches) byId("line").focus();
}
