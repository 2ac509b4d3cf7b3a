// Steppers, for a game in which points are spent on a sheet.

import { byId, el, find } from "../dom.js";
import { on } from "../packages.js";
import { group, panel, step } from "./panel.js";

/** @import { Stepper } from "../../packages" */

const dialog = find("#points", HTMLDialogElement);

/** @param {Stepper} stepper */
const stepper = ({ name, level, lower, higher }) =>
  el(
    "div.thing",
    el("div", name),
    step("−", `Lower ${name} from ${level}`, lower),
    el("b.level", level),
    step("+", `Raise ${name} from ${level}`, higher),
  );

panel("Katanas.Allotment", byId("steppers"), ({ traits }) =>
  [...new Set(traits.map((each) => each.group))].map((title) =>
    el("div", group(title, traits.filter((each) => each.group === title).map(stepper))),
  ),
);
on("Katanas.Allotment", (points) => {
  if (!points) return dialog.close();
  byId("points-title").textContent = points.title;
  byId("points-left").textContent = `${points.left} left to spend`;
});
