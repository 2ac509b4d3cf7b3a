// The scenes, drawn with their ways on and endings.

import { desk } from "./desk.js";
import { go } from "./place.js";
import { nameOf, own, scenePath } from "./schema.js";
import { Graph, layout } from "./vendor/dagre.js";
import { html, useLayoutEffect, useMemo, useRef } from "./vendor/preact.js";
import { Badge } from "./widgets.js";
import { shortened } from "./wording.js";

/** @import { Draft } from "./types" */
/** @typedef {{x: number, y: number}} Point */

const SCENE = { width: 168, height: 58 };
const ENDING = { width: 128, height: 62 };
const SMALLEST = 0.75; // of its size, beyond which it scrolls
const LETTER = 6.4; // of a label, in pixels

export const sideways = matchMedia("(max-width: 52rem)");

/**
 * @param {string[]} scenes
 * @param {Draft["ways"]} ways
 */
function laidOut(scenes, ways) {
  const graph = new Graph();
  const rankdir = sideways.matches ? "LR" : "TB";
  graph.setGraph({ rankdir, nodesep: 14, ranksep: 34, marginx: 10, marginy: 12 });
  for (const id of scenes) graph.setNode(`scene ${id}`, { ...SCENE, scene: id });
  for (const { scene, to, label } of ways) {
    if (!scenes.includes(scene) || (to && !scenes.includes(to))) continue;
    const [from, target] = [`scene ${scene}`, to ? `scene ${to}` : `end ${scene} ${label}`];
    if (!to) graph.setNode(target, { ...ENDING, scene, ending: label });
    const count = (graph.edge(from, target)?.count ?? 0) + 1;
    const text = to ? (count > 1 ? `${count} ways` : shortened(label, 24)) : "";
    graph.setEdge(from, target, {
      count,
      text,
      labelpos: "c",
      width: text.length * LETTER,
      height: text ? 16 : 0,
    });
  }
  layout(graph);
  return graph;
}

/** @param {Point[]} points */
function curve([first, ...rest]) {
  const bends = rest.slice(0, -1).map(({ x, y }, index) => {
    const next = rest[index + 1];
    const end = index === rest.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x},${y} ${end.x},${end.y}`;
  });
  return `M${first.x},${first.y} ${bends.join(" ")}`;
}

/** @param {{selected: string}} props */
export function SceneGraph({ selected }) {
  const scenes = own("scene").map(([id]) => id);
  const ways = desk.saved?.ways ?? [];
  const graph = useMemo(
    () => laidOut(scenes, ways),
    [JSON.stringify([scenes, ways, sideways.matches])],
  );
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const { width, height } = graph.graph();
  useLayoutEffect(() => {
    const { x = 0, y = 0 } = graph.node(`scene ${selected}`) ?? {};
    const drawing = box.current?.firstElementChild;
    if (!box.current || !(drawing instanceof HTMLElement)) return;
    const zoom = Math.max(SMALLEST, Math.min(1, box.current.clientWidth / (width || 1)));
    drawing.style.setProperty("zoom", String(zoom));
    const { clientWidth, clientHeight } = box.current;
    box.current.scrollTo(x * zoom - clientWidth / 2, y * zoom - clientHeight / 2);
  }, [selected, graph]);
  if (!scenes.length) return null;

  const edges = graph.edges().map((edge) => graph.edge(edge));
  const nodes = graph.nodes().map((key) => {
    const { x, y, width, height, scene, ending } = graph.node(key);
    const style = {
      left: `${x - width / 2}px`,
      top: `${y - height / 2}px`,
      width: `${width}px`,
      height: `${height}px`,
    };
    if (ending !== undefined) {
      return html`<p key=${key} class="node ending" style=${style} aria-hidden="true"><span><b>The end</b> ${ending}</span></p>`;
    }
    const onward = ways
      .filter((way) => way.scene === scene)
      .map(({ to, label }) => (to ? `Leads to ${nameOf("scene", to)}.` : `Ends: ${label}`));
    return html`<button key=${key} class="node" style=${style} aria-current=${scene === selected} onClick=${() => go({ scene })}>
      ${scene === desk.saved?.start && html`<i class="tag start">Start</i> `}
      <span>${nameOf("scene", scene)}</span> <${Badge} paths=${[scenePath(scene)]} />
      <span class="unseen">${[...new Set(onward)].join(" ")}</span>
    </button>`;
  });
  return html`<nav class="graph" aria-label="Scenes" ref=${box}>
    <div style=${{ width: `${width}px`, height: `${height}px` }}>
      <svg width=${width} height=${height} aria-hidden="true">
        <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto">
          <path d="M0,0 8,4 0,8z" />
        </marker>
        ${edges.map(({ points }) => html`<path class="way" d=${curve(points)} marker-end="url(#arrow)" />`)}
        ${edges.map(({ text, x, y }) => text && html`<text x=${x} y=${y}>${text}</text>`)}
      </svg>
      ${nodes}
    </div>
  </nav>`;
}
