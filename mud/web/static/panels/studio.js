// The director's request, the oracle and the cases.

import { button, byId, el } from "../dom.js";
import { panel } from "./panel.js";

panel("Katanas.Studio", byId("studio"), ({ request, options }) => [
  el("h2", "The studio"),
  request && el("p", request),
  el(
    "div.tags",
    options.map(({ label, command }) => button(label, command, "small")),
  ),
]);
