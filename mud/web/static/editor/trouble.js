// What is shown when changes cannot be saved.

import { desk, discard, save, settleDispute } from "./desk.js";
import { html, useLayoutEffect, useRef } from "./vendor/preact.js";
import { labelOf } from "./wording.js";

/**
 * @param {unknown} held
 * @returns {string}
 */
function spelt(held, indent = "") {
  if (typeof held !== "object" || !held) return String(held ?? "(nothing)");
  const lines = Object.entries(held).map(([key, each]) => {
    const lead = Array.isArray(held) ? "-" : `${key}:`;
    return `${indent}${lead}${typeof each === "object" ? "\n" : " "}${spelt(each, `${indent}  `)}`;
  });
  return lines.join("\n");
}

export function Dispute() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const { clash, theirs } = desk.dispute ?? {};
  // It has to be answered, so it comes back after Escape.
  const open = () => desk.dispute && dialog.current?.showModal();
  useLayoutEffect(() => void open(), []);
  /** @param {boolean} mine */
  function settle(mine) {
    dialog.current?.close();
    settleDispute(mine);
  }
  const [who, here, there] = theirs?.edited_by_you
    ? ["You changed the same part in another tab, or by typing.", "This one", "The other"]
    : [`${theirs?.edited_by} changed the same part while you were writing.`, "Yours", "Theirs"];
  const sides = clash?.sides.map(
    ({
      part,
      mine,
      theirs,
    }) => html`<h3>${part.length ? labelOf(String(part.at(-1))) : "The YAML"}</h3>
      <div class="sides">
        <label>${here}<textarea readonly rows="7" value=${spelt(mine)} /></label>
        <label>${there}<textarea readonly rows="7" value=${spelt(theirs)} /></label>
      </div>`,
  );
  // The focus goes to the text, where the rest of a sentence being typed presses nothing.
  return html`<dialog ref=${dialog} class="card dispute" aria-labelledby="dispute" onClose=${open}>
    <h2 id="dispute">Two versions</h2>
    <p>${who} Which is to stay?</p>
    ${sides}
    <p class="buttons">
      <button onClick=${() => settle(true)}>Keep ${here.toLowerCase()}</button>
      <button onClick=${() => settle(false)}>Keep ${there.toLowerCase()}</button>
    </p>
  </dialog>`;
}

export function Unsaved() {
  const { failure, pending } = desk;
  const held = pending.length > 0;
  return html`<div role="alert" class="trouble">${
    failure &&
    html`<p>${held && "Not saved. "}${failure.message} ${failure.passing && "Your changes are kept in this tab, and will be sent when it is back."}</p>
      ${
        held &&
        !failure.passing &&
        html`<button class="small" onClick=${save}>Try again</button>
          <button class="small quiet" onClick=${discard}>Drop my unsaved changes</button>`
      }`
  }</div>`;
}
