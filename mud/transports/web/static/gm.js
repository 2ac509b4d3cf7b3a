// The GM's screen.

import { signed } from "./dice.js";
import { button, byId, el, redraw, starter } from "./dom.js";
import { brief, facts } from "./panels.js";

function member({ name, note, room, puppet }) {
  const action = puppet ? button("release", "release", "small.on") : button("puppet", `puppet ${name}`, "small");
  action.setAttribute("aria-label", `${action.textContent} ${name}`);
  return el("div.thing", el("div", el("b", name), el("span.note", note, room && `, in ${room}`)), action);
}

function player({ name, gauges }) {
  const stats = el("span.note", gauges.map(brief).join("  "));
  const call = starter("call", `call ${name} `, "small");
  call.setAttribute("aria-label", `call on ${name} for a roll`);
  return el("div.thing", el("div", el("b", name), stats), call);
}

function enabledIf(condition, element) {
  element.disabled = !condition;
  return element;
}

export function showGm({ cast, party, scene, can_move_on: canMoveOn, modifier, undo, paused }) {
  byId("gm").hidden = byId("gm-tab").hidden = !cast;
  redraw(byId("gm-notes"), cast && facts(scene));
  if (!cast) return redraw(byId("gm-state"));
  const nudge = (amount) => button(signed(amount), `mod ${amount > 0 ? "+" : ""}${amount}`, "small");
  redraw(
    byId("gm-state"),
    el("h2", "GM screen"),
    el(
      "div.chips",
      enabledIf(canMoveOn, button("Next scene", "scene next", "small")),
      paused ? button("Unpause", "pause off", "small.on") : button("Pause", "pause on", "small"),
      button("Peace", "peace", "small"),
      starter("Narrate", "narrate ", "small"),
      enabledIf(undo, button(`Undo ${undo}`.trim(), "undo", "small")),
    ),
    el("h3", modifier ? `Next roll: ${signed(modifier)}` : "Next roll: easier or harder"),
    el("div.nudges", [-3, -2, -1, 1, 2, 3].map(nudge)),
    party.length > 0 && [el("h3", "Party"), party.map(player)],
    cast.length > 0 && [el("h3", "Cast"), cast.map(member)],
  );
}

export function wireSpawning(send) {
  byId("spawn").onsubmit = (event) => {
    event.preventDefault();
    if (send(`spawn ${event.target.elements.what.value}`)) event.target.reset();
  };
}
