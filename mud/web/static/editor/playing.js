// Asking the game's page, around this one or in another tab, to play a scene.

import { EDITOR_CHANNEL } from "../keeping.js";
import { Failure } from "./api.js";
import { desk, settled } from "./desk.js";

const PATIENCE_MS = 3000;
const channel = new BroadcastChannel(EDITOR_CHANNEL);

export const isFramed = window !== parent;
export const close = () => parent.postMessage("close", location.origin);

/** @param {string} [scene] the first, unless given */
export async function play(scene) {
  await settled();
  const { key, start } = desk.saved ?? {};
  await new Promise((resolve, reject) => {
    channel.onmessage = ({ data }) => data.playing === key && resolve(undefined);
    channel.postMessage({ play: key, scene: scene ?? start });
    const why = "No tab has the game open. Open it, and press this again.";
    setTimeout(() => reject(new Failure(why, 200)), PATIENCE_MS);
  });
}
