// The character's sheet.

import { button, byId, el, opener, redraw } from "../dom.js";
import { latest, on } from "../packages.js";
import { facts, group, panel } from "./panel.js";

/** @import { Gauge, Sheet } from "../../packages" */

/** @param {Gauge} gauge */
function gauge({ name, value, maximum }) {
  const length = Math.min(30, Math.max(value, maximum ?? 0));
  const cells = Array.from({ length }, (_, at) => el(at < value ? "i.full" : "i"));
  const kind = !maximum ? "tokens" : value * 3 <= maximum ? "low" : "";
  return el(
    `div.gauge.${kind}`,
    el("span", name),
    " ",
    el("b", value, maximum !== null && el("small", `/${maximum}`)),
    el("div.cells", cells),
  );
}

/** @param {Sheet} sheet */
function draw({ name, summary, guest, boosts, rows, carrying }) {
  const { gauges = [], states = [] } = latest("Char.Vitals") ?? {};
  const points = latest("Katanas.Allotment");
  const tags = states.map((text) => el("span.tag", text));
  const things = carrying.map((item) =>
    button(item, `look ${item.replace(/ \(\d+\)$/, "")}`, "chip"),
  );
  return [
    el("h2", name),
    el("p.note", summary),
    guest && el("p.guest", "A guest is deleted on leaving.", opener("Keep", "keeper", "small")),
    el("p.tags", tags),
    gauges.map(gauge),
    boosts.map(({ label, command }) => button(label, command, "shout")),
    facts(rows.filter(([label]) => !gauges.some((each) => each.name === label))),
    points && el("p", opener(points.title, "points", "small.quiet")),
    group("Carrying", things),
  ];
}

panel("Katanas.Sheet", byId("sheet"), draw);
on("Katanas.Sheet", (sheet) => {
  document.body.dataset.game = sheet?.game ?? "";
});
function drawAgain() {
  const sheet = latest("Katanas.Sheet");
  if (sheet) redraw(byId("sheet"), draw(sheet));
}
on("Char.Vitals", drawAgain);
on("Katanas.Allotment", drawAgain);
