// Items that change the filter stand on one side of its bits, and tested items on the other. On a narrow
// screen the bits run downwards, so the layout is worked out along and across them.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { StoryStep } from '#lab/bloom';
import { isWrong, type Model, verdictOf } from './model.ts';
import type { Words } from './words.ts';

const TONES = { present: 'slot', absent: 'muted', falsePositive: 'collision', lost: 'collision' };
const MIN_CELL = 19;
const MIN_CARD = 92;
const CARD_HEIGHT = 46;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Layout {
  upright: boolean;
  height: number;
  /** Lane 0 holds the bits' numbers, lane 1 the bits and lane 2 the counters. */
  cell(position: number, lane: number): Box;
  card(side: number, index: number, count: number): Box;
}

function layOut(width: number, bits: number, lanes: number, cards: number): Layout {
  if (width >= bits * MIN_CELL && width >= cards * MIN_CARD && width >= 480) {
    const size = Math.min(64, width / bits);
    const depth = Math.max(36, Math.min(56, size));
    const top = 150;
    const height = 2 * top + 18 + depth * (lanes - 1);
    return {
      upright: false,
      height,
      cell: (position, lane) => ({
        x: (width - size * bits) / 2 + position * size,
        y: top + (lane === 0 ? 0 : 18 + depth * (lane - 1)),
        width: size,
        height: lane === 0 ? 18 : depth,
      }),
      card(side, index, count) {
        const pitch = Math.min(190, width / count);
        const own = Math.min(136, pitch - 8);
        const x = width / 2 + (index - (count - 1) / 2) * pitch - own / 2;
        return { x, y: side === 0 ? 2 : height - CARD_HEIGHT - 2, width: own, height: CARD_HEIGHT };
      },
    };
  }
  const size = Math.max(MIN_CELL, Math.min(36, 400 / bits));
  const height = Math.max(size * bits, cards * (CARD_HEIGHT + 6)) + 4;
  const depth = lanes > 2 ? 22 : 30;
  const left = (width - 20 - depth * (lanes - 1)) / 2;
  const own = Math.min(136, Math.max(86, width * 0.27));
  return {
    upright: true,
    height,
    cell: (position, lane) => ({
      x: left + (lane === 0 ? 0 : 20 + depth * (lane - 1)),
      y: (height - size * bits) / 2 + position * size,
      width: lane === 0 ? 20 : depth,
      height: size,
    }),
    card: (side, index, count) => ({
      x: side === 0 ? 1 : width - own - 1,
      y: ((index + 0.5) * height) / count - CARD_HEIGHT / 2,
      width: own,
      height: CARD_HEIGHT,
    }),
  };
}

/** The middle of a box's first or last edge, across the bits. */
const edge = (box: Box, last: boolean, upright: boolean) =>
  upright
    ? [box.x + (last ? box.width : 0), box.y + box.height / 2]
    : [box.x + box.width / 2, box.y + (last ? box.height : 0)];

function arrow(card: Box, cell: Box, side: number, upright: boolean) {
  const [x0, y0] = edge(card, side === 0, upright);
  const [x1, y1] = edge(cell, side === 1, upright);
  const back = side === 0 ? -7 : 7;
  const [x, y] = upright ? [x1 + back, y1] : [x1, y1 + back];
  const bend = upright
    ? `${(x0 + x) / 2} ${y0} ${(x0 + x) / 2} ${y}`
    : `${x0} ${(y0 + y) / 2} ${x} ${(y0 + y) / 2}`;
  const base = upright ? `${x} ${y - 4}v8` : `${x - 4} ${y}h8`;
  return { shaft: `M${x0} ${y0}C${bend} ${x} ${y}`, head: `M${x1} ${y1}L${base}z` };
}

/** Shafts that are growing each need a path of their own; the others share one. */
function arrowsView(arrows: ReturnType<typeof arrow>[], growing: boolean) {
  const shafts = arrows.map(({ shaft }) => shaft);
  return svg`${(growing ? shafts : [shafts.join('')]).map((path) => svg`<path class="shaft" pathLength="1" d=${path} />`)}
    <path class="head" d=${arrows.map(({ head }) => head).join('')} />`;
}

function shorten(text: string, pixels: number): string {
  let used = 0;
  const kept = [...text].filter((letter) => {
    used += letter > '\u1000' ? 15 : 8.5;
    return used <= pixels;
  });
  return kept.join('') === text ? text : `${kept.slice(0, -1).join('')}…`;
}

function describe(step: StoryStep, t: Words): { tone: string; caption: string } {
  if (step.action === 'add') return { tone: 'key', caption: t.captions.add };
  if (step.action === 'remove') return { tone: 'moved', caption: t.captions.remove };
  const verdict = verdictOf(step.member, step.bitsSay);
  return { tone: TONES[verdict], caption: `${isWrong(verdict) ? '✕ ' : ''}${t.captions[verdict]}` };
}

const centred = (box: Box, text: string | number, kind: string, shift = 4) =>
  svg`<text class=${kind} x=${box.x + box.width / 2} y=${box.y + box.height / 2 + shift}>${text}</text>`;

const frame = (box: Box, inset: number) =>
  svg`<rect x=${box.x + inset} y=${box.y + inset} width=${box.width - 2 * inset} height=${box.height - 2 * inset} rx="5" />`;

export function storyPicture({ story, steps }: Model, done: number, width: number, t: Words): TemplateResult {
  const sides = [
    steps.filter(({ action }) => action !== 'test'),
    steps.filter(({ action }) => action === 'test'),
  ];
  const lanes = story.removed.length > 0 ? 3 : 2;
  const layout = layOut(width, story.bits, lanes, Math.max(sides[0].length, sides[1].length));
  const current = steps[done - 1] as StoryStep | undefined;

  const item = (step: StoryStep, index: number) => {
    const side = step.action === 'test' ? 1 : 0;
    const box = layout.card(side, sides[side].indexOf(step), sides[side].length);
    const waiting = index >= done;
    const { tone, caption } = waiting
      ? { tone: 'muted', caption: t.waiting[step.action] }
      : describe(step, t);
    const targets = waiting ? [] : [...new Set(step.positions)];
    const arrows = targets.map((bit) =>
      arrow(box, layout.cell(bit, side * (lanes - 1)), side, layout.upright),
    );
    return svg`<g class="item ${tone} ${waiting ? 'waiting' : ''} ${step === current ? 'current' : ''}">
      <title>${step.item}</title>
      ${arrowsView(arrows, step === current)}
      ${frame(box, 0)}${centred(box, shorten(step.item, box.width - 8), 'name', -3)}${centred(box, caption, 'caption', 15)}
    </g>`;
  };
  const cell = (position: number, lane: number, values: number[] | undefined) => {
    const box = layout.cell(position, lane);
    const value = values?.[position] ?? 0;
    const touched = current?.positions.includes(position);
    return svg`<g class="cell ${lane === 1 ? 'bit' : 'counter'} ${value > 0 ? 'set' : ''} ${touched ? 'touched' : ''}">
      ${frame(box, 1.5)}${centred(box, value, Math.min(box.width, box.height) > 34 ? 'mono large' : 'mono', 5)}
    </g>`;
  };
  const positions = Array.from({ length: story.bits }, (_, position) => position);
  return html`<div>
    <svg class="story" width=${width} height=${layout.height} viewBox="0 0 ${width} ${layout.height}" role="img"
      aria-label=${t.pictureLabel(current?.bits.join('') ?? '0'.repeat(story.bits))}>
      ${repeat(steps, (step) => `${step.action} ${step.item}`, item)}
      ${positions.map(
        (position) => svg`${centred(layout.cell(position, 0), position, 'mono muted')}
          ${cell(position, 1, current?.bits)}${lanes > 2 ? cell(position, 2, current?.counters) : nothing}`,
      )}
    </svg>
    ${
      lanes > 2
        ? html`<ul class="legend"><li><i class="swatch bit"></i>${t.plain}</li><li><i class="swatch counter"></i>${t.counting}</li></ul>`
        : nothing
    }
  </div>`;
}
