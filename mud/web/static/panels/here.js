// Who and what is here, and the ways out.

import { button, byId, el, having, named, redraw, starter } from "../dom.js";
import { latest } from "../packages.js";
import { group, panel } from "./panel.js";

/** @import { Button, Exit, Here, Thing } from "../../packages" */

const MOVES_SHOWN = 2;

const area = byId("here");
let picked = ""; // the thing last tapped, whose verbs and topics show

/**
 * @param {Button} action
 * @param {string} label
 */
const idea = ({ label: verb, command }, label = "") =>
  named(button(verb, command, "chip"), label ? `${verb}: ${label}` : verb);

/** @param {Thing} thing */
function ideas({ label, actions }) {
  const chips = actions.map((each) => idea(each, label));
  return label === picked && chips.length > 0 && el("div.ideas", chips);
}

/** @param {Thing} thing */
function lookAt({ label, actions }, classes = "plain") {
  const look = having(button(label, `look ${label.replace(/^the /, "")}`, classes), {
    "data-thing": label,
  });
  return actions.length > 0 ? having(look, { "aria-expanded": `${label === picked}` }) : look;
}

/**
 * @param {Thing} thing
 * @param {string[]} moves
 */
function row(thing, moves) {
  const { label, kind, note } = thing;
  const handle = label.replace(/^the /, "");
  const verbs = kind === "item" ? ["get"] : kind === "npc" && note !== "down" ? moves : [];
  // An attack is left unfinished, since describing it is the game.
  const make = kind === "item" ? button : starter;
  const actions = verbs
    .slice(0, MOVES_SHOWN)
    .map((verb) => named(make(verb, `${verb} ${handle} `, "small"), `${verb} ${label}`));
  const name = el("div", lookAt(thing), el("span.note", note));
  return [el("div.thing", name, actions), ideas(thing)];
}

/** @param {Thing[]} things */
const chips = (things) => things.map((each) => [lookAt(each, "chip"), ideas(each)]);

/** @param {Exit} exit */
function exit({ name, to, barred_by: barred, dangerous }) {
  const note = [to, barred && `barred by ${barred}`, dangerous && "danger"].filter(Boolean);
  const label = [el("b", name), " ", el("span.note", note.join(", "))];
  return button(label, `go ${name}`, dangerous ? "exit.danger" : "exit");
}

/** @param {Here} here */
function draw({ room, table, contents, scenery, carried, actions, exits, moves }) {
  const ofKind = (/** @type {string[]} */ ...kinds) =>
    contents.filter(({ kind }) => kinds.includes(kind)).map((each) => row(each, moves));
  const at = el("div.note", `At the table ${table}`);
  return [
    el("h2", room),
    table && el("div.thing", at, button("Invite", "table invite", "small")),
    group("Players", ofKind("character")),
    group("Cast", ofKind("npc", "object")),
    group("Props", ofKind("item")),
    group("Exits", exits.map(exit)),
    group("Scenery", chips(scenery)),
    group(
      "Try",
      actions.map((each) => idea(each)),
    ),
    group("In hand", chips(carried)),
  ];
}

panel("Katanas.Here", area, draw);
area.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement && target.dataset.thing)) return;
  picked = target.dataset.thing;
  // Later, since the tap is still on its way to controls.js, which asks where its button is.
  requestAnimationFrame(() => {
    const now = latest("Katanas.Here");
    redraw(area, now && draw(now));
    area.querySelector(".ideas")?.scrollIntoView({ block: "nearest" });
  });
});
