// The tree: whole while its leaves fit side by side, or else the one path that matters, with its siblings.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Place } from '#lab/integrity';
import { childrenOf, keyOf, type Mark, marksAt, piecesUnder } from './marks.ts';
import type { Model } from './model.ts';
import type { Words } from './words.ts';

interface Spot {
  place: Place;
  x: number;
  y: number;
  /** The width that the node may take. */
  room: number;
  parent?: Spot;
  caption?: string;
  /** Where the caption stands, if not under the node. */
  side?: 'left' | 'right';
}

const NODE_HEIGHT = 26;
const TOP = 20;
/** The room that 2, 4 and 6 digits need beside a sign. */
const DIGITS_ROOM = [34, 50, 78];
const CAPTION_ROOM = 130;
const NUMBER_ROOM = 22;

export const fitsWhole = (size: number, width: number): boolean => size <= 64 && width / size >= 13;

/** A hash as a box: its first digits where there is room, and a sign once it has been looked at. */
export function hashBox(
  x: number,
  y: number,
  room: number,
  hash: string,
  mark: Mark | undefined,
): TemplateResult {
  const width = Math.min(room - (room > 54 ? 6 : 3), 76);
  const digits = 2 * DIGITS_ROOM.filter((needed) => room >= needed).length;
  const label = [mark?.sign, (mark?.hash ?? hash).slice(0, digits)]
    .filter(Boolean)
    .join(room < 64 ? '' : ' ');
  return svg`<g class="node ${mark?.tone ?? 'unvisited'}" transform="translate(${x} ${y})">
    <title>${mark?.hash ?? hash}</title>
    <rect x=${-width / 2} y=${-NODE_HEIGHT / 2} width=${width} height=${NODE_HEIGHT} rx="5" />
    <text class="mono" y="4">${label}</text>
  </g>`;
}

function wholeLayout(model: Model, width: number): Spot[] {
  const { root, size } = model.trees;
  const cell = width / size;
  const rowHeight = width < 560 ? 46 : 58;
  const spots: Spot[] = [];
  const add = (place: Place, parent?: Spot) => {
    const [first, last] = piecesUnder(model, place);
    const numbered = place.level === 0 && (cell >= NUMBER_ROOM || first % 2 === 0);
    const spot = {
      place,
      parent,
      x: (cell * (first + last + 1)) / 2,
      y: TOP + (root.level - place.level) * rowHeight,
      room: cell * (last - first + 1),
      caption: numbered ? String(first) : undefined,
    };
    spots.push(spot);
    for (const child of childrenOf(model, place)) add(child, spot);
  };
  add(root);
  return spots;
}

function pathLayout(model: Model, width: number, focus: number): Spot[] {
  let parent: Spot = { place: model.trees.root, x: width / 2, y: TOP, room: width };
  const spots = [parent];
  while (parent.place.level > 0) {
    // The halves close in as the path goes down, and leave room at the edges for their captions.
    const spread = Math.max(44, width / (4 + 2 * spots.length));
    const reach = Math.max(0, width / 2 - spread - CAPTION_ROOM);
    const centre = Math.max(width / 2 - reach, Math.min(width / 2 + reach, parent.x));
    const pair = childrenOf(model, parent.place).map((place, side): Spot => {
      const [first, last] = piecesUnder(model, place);
      const caption = first === last ? String(first) : `${first}–${last}`;
      return {
        place,
        parent,
        x: centre + (side ? spread : -spread),
        side: side ? 'right' : 'left',
        y: parent.y + 46,
        room: 2 * spread,
        caption,
      };
    });
    spots.push(...pair);
    parent = pair[focus > piecesUnder(model, pair[0].place)[1] ? 1 : 0];
  }
  return spots;
}

export function treeView(model: Model, step: number, width: number, t: Words): TemplateResult {
  const marks = marksAt(model, step);
  const whole = fitsWhole(model.trees.size, width);
  const spots = whole ? wholeLayout(model, width) : pathLayout(model, width, marks.focus);
  const height = Math.max(...spots.map(({ y }) => y)) + NODE_HEIGHT + 6;
  const edge = ({ x, y, parent, place }: Spot) => {
    if (!parent) return nothing;
    const middle = (y + parent.y) / 2;
    const tone = marks.at(parent.place) && marks.at(place)?.tone;
    return svg`<path class="edge ${tone ?? 'unvisited'}" d="M${parent.x} ${parent.y}C${parent.x} ${middle} ${x} ${middle} ${x} ${y}" />`;
  };
  const captionOf = ({ x, y, caption, side }: Spot) => {
    const [right, down] = side ? [side === 'left' ? -45 : 45, 4] : [0, NODE_HEIGHT + 3];
    return caption
      ? svg`<text class="caption ${side ?? ''}" x=${x + right} y=${y + down}>${caption}</text>`
      : nothing;
  };
  const cursor = spots.find(({ place }) => marks.current && keyOf(place) === keyOf(marks.current));
  const cursorWidth = Math.min((cursor?.room ?? 0) + 4, 84);
  return html`
    <svg class="tree" width=${width} height=${height} role="img" aria-label=${t.treeLabel(model.trees.size)}>
      ${spots.map(edge)}
      ${spots.map(({ x, y, room, place }) => hashBox(x, y, room, model.trees.hash('received', place), marks.at(place)))}
      ${spots.map(captionOf)}
      ${
        cursor
          ? svg`<rect class="cursor" x=${-cursorWidth / 2} y="-17" width=${cursorWidth} height="34" rx="8"
              .style=${`transform:translate(${cursor.x}px,${cursor.y}px)`} />`
          : nothing
      }
    </svg>
    ${whole ? nothing : html`<p class="hint">${t.onePath}</p>`}`;
}
