// What a GM keeps: notes, a cast, people in the wings, sets and things.

import { button, el, starter } from "../dom.js";
import { foldAtATable } from "./tabs.js";

foldAtATable(
  "gm",
  "Notes, cast and sets",
  el(
    "div.controls",
    button("My notes", "notes", "small"),
    starter("Add a note", "note ", "small"),
    button("My cast", "cast", "small"),
    starter("Keep an NPC", "cast save ", "small"),
    button("In the wings", "reveal", "small"),
    starter("Send off stage", "offstage ", "small"),
    starter("Add a room", "dig north ", "small"),
    button("Earlier scenes", "scene", "small"),
    starter("Invent a thing", "invent ", "small"),
    button("My drafts", "drafts", "small"),
    starter("Save as a draft", "draft save ", "small"),
  ),
);
