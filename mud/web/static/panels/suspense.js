// The GM's controls for clocks, decks and choices.

import { sendsCommand } from "../controls.js";
import { button, el, field, form, named } from "../dom.js";
import { latest } from "../packages.js";
import { panel, step } from "./panel.js";
import { fold, foldAtATable } from "./tabs.js";

/** @import { Clock } from "../../packages" */

/** @param {Clock} clock */
const controls = ({ name, filled, size, secret, lower, higher, remove }) =>
  el(
    "div.thing",
    el("div", el("b", name), el("span.note", `${filled} of ${size}`, secret && ", secret")),
    remove && named(button("×", remove, "small.step.quiet"), `Remove ${name}`),
    step("−", `Wind back ${name}`, lower),
    step("+", `Tick ${name}`, higher),
  );

const running = el("div");
panel("Katanas.Clocks", running, ({ clocks }) => latest("Katanas.GM") && clocks.map(controls));

const newClock = form(
  "Make clock",
  field("New clock", { name: "name", placeholder: "Chase", required: "" }),
  field("Size", { name: "size", type: "number", min: "1", max: "99", value: "6", required: "" }),
  field("Secret", { name: "secret", type: "checkbox", value: "secret" }),
);
sendsCommand(newClock, (given) => {
  const size = Number(given("size"));
  return `clock new ${given("name").trim()} ${size} ${given("secret")}`.trim();
});

const newChoice = form(
  "Put it to them",
  field("Question", { name: "question", placeholder: "Which wire?", required: "" }),
  field("Options, one to a line", { name: "options", rows: "3", required: "" }, "textarea"),
);
sendsCommand(newChoice, (given) => {
  const parts = [given("question"), ...given("options").split("\n")];
  return `choice ${parts.map((each) => each.replaceAll("|", "/").trim()).join(" | ")}`;
});

foldAtATable("gm", "Clocks", running, newClock);
foldAtATable("gm", "Put a choice", newChoice);

panel("Katanas.Decks", fold("gm", "Draw a card"), ({ decks, more }) => [
  decks.map(({ label, command }) => button(label, command, "chip")),
  more && button("All the decks", "draw", "small"),
]);
