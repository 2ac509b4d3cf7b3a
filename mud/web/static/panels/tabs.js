// The header's shortcuts, the tabs that open one panel at a time on a small screen, and the folds
// that add to a tab without crowding it.

import { button, byId, el, local, redraw } from "../dom.js";
import { openEditor } from "../editing.js";
import { isInside } from "../login.js";
import { openMaker } from "../maker.js";
import { latest, on } from "../packages.js";

const SHORTCUTS = ["hint", "map", "who", "adventures", "tables", "help"];

const tabs = [...byId("tabs").querySelectorAll("button")];

/** @param {string} id */
const cardsUnder = (id) => [byId(id), ...document.querySelectorAll(`[data-tab="${id}"]`)];

/** @param {Element | null} chosen */
function open(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-expanded", String(tab === chosen));
    for (const card of cardsUnder(tab.getAttribute("aria-controls") ?? "")) {
      const wasOpen = card.classList.contains("open");
      if (wasOpen && tab !== chosen && card.contains(document.activeElement)) tab.focus();
      card.classList.toggle("open", tab === chosen);
    }
  }
}

/**
 * A card that is one line high until it is opened, below a tab's own. Returns the area to draw in,
 * and shows only while that is not hidden.
 * @param {"sheet" | "here" | "gm"} tab
 * @param {string} title
 */
export function fold(tab, title) {
  const area = el("div");
  area.hidden = true;
  const card = el("details.card.panel.fold", el("summary", title), area);
  cardsUnder(tab).at(-1)?.after(card);
  card.dataset.tab = tab;
  return area;
}

/**
 * One that shows to whoever is at a table, and under the "gm" tab only to its GM.
 * @param {"here" | "gm"} tab
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function foldAtATable(tab, title, ...parts) {
  const area = fold(tab, title);
  area.append(...parts);
  for (const name of /** @type {const} */ (["Katanas.GM", "Katanas.Here"])) {
    on(name, () => {
      area.hidden = !latest("Katanas.Here")?.table || (tab === "gm" && !latest("Katanas.GM"));
    });
  }
}

for (const tab of tabs) {
  tab.onclick = () => open(tab.getAttribute("aria-expanded") === "false" ? tab : null);
}

// Each of these needs the room that a panel takes.
for (const name of /** @type {const} */ (["Katanas.Window", "Katanas.Choice"])) {
  let asked = "";
  on(name, (box) => {
    if (box?.options.length && box.basis !== asked) open(null);
    asked = box?.basis ?? "";
  });
}
byId("line").addEventListener("focus", () => matchMedia("(pointer: coarse)").matches && open(null));
// Their buttons are answered in the story, at some length.
for (const id of ["shortcuts", "studio"]) {
  byId(id).addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) open(null);
  });
}

const forMembers = [button("mail", "mail", "plain"), local("editor", openEditor, "plain")];
const maker = local("new character", openMaker, "plain");
redraw(
  byId("shortcuts"),
  SHORTCUTS.map((word) => button(word, word, "plain")),
  forMembers,
  maker,
);

function offerWhatWorks() {
  maker.hidden = !isInside();
  for (const each of forMembers)
    each.hidden = !isInside() || Boolean(latest("Katanas.Sheet")?.guest);
}

offerWhatWorks();
on("Katanas.Token", offerWhatWorks);
on("Katanas.Sheet", offerWhatWorks);
