// Above the input: whose move it is, what is left to set up and, on a phone, what the closed
// panels would show.

import { button, byId, el, local, named, opener, redraw, starter } from "../dom.js";
import { isInside } from "../login.js";
import { openMaker } from "../maker.js";
import { latest, on } from "../packages.js";
import { unsettle } from "../settling.js";
import { brief, drawnFor } from "./panel.js";

/** @import { Here } from "../../packages" */

// So that a second tap in the same place does not lead straight back.
const COMPASS = ["north", "east", "south", "west"];

const strip = byId("strip");
let offered = "";

/** @param {{name: string}} exit */
const bearing = ({ name }) => (COMPASS.includes(name) ? COMPASS.indexOf(name) : COMPASS.length);

/** @param {Here} here */
function waysOn({ next, exits }) {
  // Only the verb, so that the strip keeps to one row.
  const steps = next.map(({ label, command }) =>
    named(button(label.split(" ")[0], command, "narrow.small"), label),
  );
  if (next.at(-1)?.command !== "flee") {
    const ordered = [...exits].sort((one, other) => bearing(one) - bearing(other));
    return [steps, ordered.map(({ name }) => button(name, `go ${name}`, "narrow.small"))];
  }
  const attack = next.at(-2)?.command;
  const describe = attack && starter("how?", `${attack} `, "narrow.small.quiet");
  return [steps.slice(0, -1), describe && named(describe, `${attack}, saying how`), steps.at(-1)];
}

function draw() {
  const { gauges = [], states = [], waiting } = latest("Char.Vitals") ?? {};
  const sheet = latest("Katanas.Sheet");
  const here = latest("Katanas.Here");
  const points = latest("Katanas.Allotment");
  const puppet = states.find((each) => each.startsWith("as "));
  const numbers = [...gauges.map(brief), ...states.filter((each) => each !== puppet)];
  const uncast = !sheet && isInside();
  drawnFor(strip, here?.basis);
  const next = JSON.stringify(here?.next ?? []);
  if (next !== offered) unsettle(strip);
  offered = next;
  redraw(
    strip,
    waiting && el("span.tag.waiting", waiting),
    puppet && el("span.tag.puppet", puppet),
    numbers.length > 0 && el("span.narrow.numbers", numbers.join("  ")),
    here && waysOn(here),
    points && points.left > 0 && opener(points.title, "points", "small.quiet"),
    uncast && [
      local("Make a character", openMaker),
      button("My characters", "characters", "quiet"),
    ],
  );
}

on("Char.Vitals", draw);
on("Katanas.Sheet", draw);
on("Katanas.Here", draw);
on("Katanas.Allotment", draw);
on("Katanas.Token", draw);
