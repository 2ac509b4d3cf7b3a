// The editor's page: logging in by the game's token, the header, and the view that is open.

import * as cookie from "../cookie.js";
import * as keeping from "../keeping.js";
import { About, Things } from "./about.js";
import { call, Failure, useToken } from "./api.js";
import { changed, desk, open, refresh, save, step, typedSource, undone, watch } from "./desk.js";
import { sideways } from "./graph.js";
import { go, goToDraft, place, readAddress } from "./place.js";
import { close, isFramed } from "./playing.js";
import { PlayButton, Playtest } from "./playtest.js";
import { Scenes } from "./scenes.js";
import { adventurePath, flags, schema, value } from "./schema.js";
import { Shelf } from "./shelf.js";
import { Dispute, Unsaved } from "./trouble.js";
import { html, render, useEffect, useLayoutEffect, useMemo, useState } from "./vendor/preact.js";
import { useTask } from "./widgets.js";
import { Yaml } from "./yaml.js";

const REFRESH_MS = 8000;
const RETRY_MS = 3000;

/** @type {Record<string, [label: string, view: () => unknown]>} */
const TABS = {
  scenes: ["Scenes", Scenes],
  things: ["Cast and things", Things],
  yaml: ["YAML", Yaml],
  playtest: ["Playtest", Playtest],
  about: ["Name and share", About],
};

let token = "";

function View() {
  const tab = Object.hasOwn(TABS, place.tab) ? place.tab : "scenes";
  const known = useMemo(flags, [desk.saved]);
  // The forms are drawn from what the server last made of the text.
  const why =
    (typedSource() !== undefined && "The YAML is being saved first.") ||
    (!value(adventurePath()) && "The YAML has to be mended before the forms can show it.");
  if (why && tab !== "yaml") {
    return html`<div class="scroll"><p class="card sheet">${why} <button class="small" onClick=${() => go({ tab: "yaml" })}>Show the YAML</button></p></div>`;
  }
  return html`<${TABS[tab][1]} />
    <datalist id="flags">${known.map((each) => html`<option value=${each} />`)}</datalist>`;
}

function Tools() {
  const task = useTask();
  const { saved, pending, failure, dispute } = desk;
  const last = pending.length ? pending.at(-1)?.label || "typing" : saved?.undo;
  const state = pending.length ? (failure || dispute ? "Not saved" : "Saving…") : "Saved";
  const tabs = Object.entries(TABS).map(([tab, [label]]) => {
    const pressed = () => {
      save();
      go({ tab });
    };
    return html`<button aria-current=${tab === place.tab} onClick=${pressed}>${label}</button>`;
  });
  return html`<nav aria-label="Views">${tabs}</nav>
    <div class="tools">
      <span id="state" class=${pending.length ? "" : "good"}>${state}</span>
      <button class="small quiet" aria-disabled=${!last} title=${last && `Undo ${last}`} onClick=${() => last && task.run(" ", () => step(true))}>Undo</button>
      <button class="small quiet" aria-disabled=${!undone().length} onClick=${() => task.run(" ", () => step(false))}>Redo</button>
      <${PlayButton} label="Play" look="small" />
    </div>
    ${task.report}`;
}

function Page() {
  const [failure, setFailure] = useState(/** @type {Failure | undefined} */ (undefined));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    setFailure(undefined);
    let timer = 0;
    (async () => {
      if (token && !schema.root.entry) Object.assign(schema, await call("schema"));
      if (token && place.draft) await open(place.draft);
    })().then(changed, (error) => {
      if (!(error instanceof Failure)) throw error;
      setFailure(error);
      if (error.passing) timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    });
    return () => clearTimeout(timer);
  }, [place.draft, token, tries]);
  const isReady = token && schema.root.entry;
  const isOpen = isReady && place.draft === desk.saved?.id;
  const name = isOpen ? value([...adventurePath(), "name"]) || desk.saved?.name : "Your drafts";
  useLayoutEffect(() => {
    place.sought = undefined; // if nothing that is drawn has claimed it
  });
  // Whatever was pressed to get here has left the page.
  useEffect(() => {
    const isLost = document.hasFocus() && document.activeElement === document.body;
    if (isLost) document.querySelector("h1")?.focus();
  }, [isOpen]);
  const notice = token
    ? (failure?.message ?? "Opening…")
    : html`You are not logged in. <a href="./" target="_top">Log in to the game</a>, and type <code>editor</code>.`;
  return html`<header>
      <div class="title">
        ${place.draft && token && html`<button class="small quiet" onClick=${() => goToDraft("")}>Drafts</button>`}
        <h1 tabindex="-1">${name}</h1>
        ${isFramed && html`<a href=${location.href} target="_blank" onClick=${close}>Own tab</a><button class="small quiet" onClick=${close}>Back to the game</button>`}
        ${!isFramed && html`<a href="./" target="_blank">The game</a>`}
      </div>
      ${isOpen && html`<${Tools} />`}
    </header>
    <main>
      <${Unsaved} />
      ${isOpen && html`<${View} key=${place.draft} />`}
      ${isReady && !place.draft && html`<${Shelf} />`}
      ${!isOpen && !(isReady && !place.draft) && html`<div class="scroll"><p class="card sheet" role="status">${notice}</p></div>`}
      ${isReady && desk.dispute && html`<${Dispute} />`}
    </main>`;
}

/** @param {string} given */
function logIn(given) {
  if (given === token) return;
  if (token) keeping.forget();
  token = given;
  useToken(token);
  if (token) {
    keeping.restore(token);
    keeping.begin(token);
  } else goToDraft("");
  changed();
}

function wake() {
  logIn(keeping.storedToken() ?? token);
  if (desk.pending.length) save();
  else if (place.draft && !document.hidden) refresh();
}

readAddress();
logIn(keeping.storedToken() || (await cookie.read()));
if (!token) keeping.forget();
watch(() => render(html`<${Page} />`, document.body));
changed();

addEventListener("storage", () => logIn(keeping.storedToken() ?? token));
for (const event of ["pageshow", "visibilitychange", "focus", "online"])
  addEventListener(event, wake);
addEventListener("blur", () => desk.pending.length && save()); // the next thing typed may be `quit`
setInterval(() => place.draft && innerWidth && !document.hidden && refresh(), REFRESH_MS);
sideways.addEventListener("change", changed);
addEventListener("hashchange", () => {
  readAddress();
  changed();
});
addEventListener("beforeunload", (event) => desk.pending.length && event.preventDefault());
