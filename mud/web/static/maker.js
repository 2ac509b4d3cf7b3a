// The forms for making a character, and for a guest who wants to keep one.

import { sendsCommand } from "./controls.js";
import { byId, el, find, having, redraw } from "./dom.js";
import { latest, on } from "./packages.js";

const maker = find("#maker", HTMLDialogElement);
const keeper = find("#keeper", HTMLDialogElement);
const form = find("#maker form", HTMLFormElement);

/** @param {string} key */
const gameOf = (key) => latest("Katanas.Games")?.games.find((each) => each.key === key);

/**
 * @param {string} name
 * @param {string} value
 * @param {import("./dom.js").Child} label
 */
const choice = (name, value, label = value) =>
  el("label.choice", having(el("input"), { type: "radio", name, value, required: "" }), label);

function drawDetail() {
  const game = gameOf(String(new FormData(form).get("game")));
  if (!game?.form.includes("{detail}")) return redraw(byId("maker-detail"));
  const chips = game.choices.map((each) => choice("detail", each));
  const box = having(el("input"), { name: "detail", autocomplete: "off", autocapitalize: "none" });
  box.toggleAttribute("required", game.default === null);
  redraw(
    byId("maker-detail"),
    chips.length > 0
      ? el("fieldset", el("legend", game.question), el("div.chips", chips))
      : el("label", game.question, box),
  );
}

export function openMaker() {
  drawDetail();
  maker.showModal();
}

byId("guest").onclick = () => keeper.showModal();
on("Katanas.Sheet", (sheet) => {
  byId("guest").hidden = !sheet?.guest;
  const word = sheet?.guest ? sheet.name.replace(/[^\p{L}\p{N}-]/gu, "").slice(0, 24) : "";
  find("#keeper [name=account]", HTMLInputElement).defaultValue = word;
});

on("Katanas.Games", ({ games }) => {
  if (maker.open) return; // it is being filled in
  const choices = games.map(({ key, title, pitch }) =>
    choice("game", key, el("span", title, el("span.note", pitch))),
  );
  redraw(byId("maker-games"), choices);
});
byId("maker-games").onchange = drawDetail;

sendsCommand(
  form,
  (field) => {
    const game = gameOf(field("game"));
    const filled = (/** @type {string} */ _, /** @type {string} */ name) =>
      field(name).trim() || (game?.default ?? "");
    return game?.form.replace(/\{(name|detail)\}/g, filled) ?? "new";
  },
  () => maker.close(),
);
sendsCommand(
  find("#keeper form", HTMLFormElement),
  (field) => `keep ${field("account").trim()} ${field("password")}`,
  () => keeper.close(),
);

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
}
