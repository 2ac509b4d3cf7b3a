// What carries a table from one evening to the next, folded away under Here and the GM's screen.

import { sendsCommand } from "../controls.js";
import { button, el, field, form, starter } from "../dom.js";
import { latest } from "../packages.js";
import { foldAtATable } from "./tabs.js";

const LOOKS = {
  Previously: "previously",
  Journal: "journal",
  Handouts: "handouts",
  Transcript: "transcript",
  "Next game": "schedule",
  Finished: "campaign",
  "Who's who": "table",
};

const note = form("Add note", field("For the journal", { name: "text", required: "" }));
sendsCommand(note, (given) => `journal add ${given("text").trim()}`);

const letter = form("Send", field("Mail the table", { name: "text", required: "" }));
sendsCommand(letter, (given) => `mail table ${latest("Katanas.Here")?.table}: ${given("text")}`);

const date = form(
  "Set the date",
  field("Next game", { name: "when", type: "datetime-local", required: "" }),
  field("Weekly", { name: "weekly", type: "checkbox", value: "weekly" }),
);
sendsCommand(date, (given) => {
  const [day, time] = given("when").split("T");
  const hour = Number(time.slice(0, 2));
  // With am or pm, or the server would ask which 10:30 is meant.
  const clock = `${hour % 12 || 12}${time.slice(2, 5)}${hour < 12 ? "am" : "pm"}`;
  return `schedule ${given("weekly")} ${day} ${clock}`;
});

foldAtATable(
  "here",
  "Campaign",
  el(
    "div.tags",
    Object.entries(LOOKS).map(([label, command]) => button(label, command, "small")),
    starter("Advertise", "table advertise ", "small.quiet"),
  ),
  note,
  letter,
  date,
);

const written = form(
  "Write it",
  field("Title", { name: "title", required: "", maxlength: "32", pattern: "[^:]+" }),
  field("Text", { name: "text", rows: "3", required: "" }, "textarea"),
);
sendsCommand(written, (given) => `handout new ${given("title")}: ${given("text")}`);

foldAtATable("gm", "Handouts", button("Show one", "handouts", "small"), written);
