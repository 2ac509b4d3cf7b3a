// Passing a link or a result on to friends.

import { el, having, local } from "./dom.js";

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard for a page served over plain HTTP, as on a home network.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}

/**
 * @param {string} noun
 * @param {string} text
 * @param {ShareData} shared
 */
function offering(noun, text, shared) {
  const outcome = having(el("span.good"), { role: "status" });
  const copyIt = async () => {
    const byHand = `Select the ${noun}, and copy it by hand.`;
    outcome.textContent = (await copy(text)) ? "Copied." : byHand;
  };
  const shareIt = () => navigator.share(shared).catch(() => {});
  return [
    local(`Copy ${noun}`, copyIt, "small"),
    "share" in navigator && local("Share", shareIt, "small"),
    outcome,
  ];
}

/** @param {string} url */
export function sharing(url) {
  const link = having(el("a.open", "Open"), { href: url, target: "_blank", rel: "noreferrer" });
  return [
    !url.includes("#") && link, // an invitation is for somebody else to open
    ...offering("link", url, { title: document.title, url }),
  ];
}

/** @param {string} text */
export const copying = (text) => offering("result", text, { text });
