// An object's bytes, line by line: each character above its hex.
import { toHex } from '@exodus/bytes/hex.js';
import { html, nothing, type TemplateResult } from 'lit';
import { gitHeader } from '#lab/integrity';
import { inTurn } from '#ui/in-turn.ts';
import type { GitObject } from './model.ts';
import type { Words } from './words.ts';

interface Cell {
  glyph: string;
  hex: string;
  tone: 'slot' | 'hash' | 'key';
}

const MOST_CHARACTERS = 640;
const CELLS_AT_ONCE = 300;
const CELLS_IN_TURN = 100;
const GLYPHS: Record<string, string> = { '\0': '\\0', '\n': '\\n', '\r': '\\r', '\t': '\\t', ' ': '␣' };
const encoder = new TextEncoder();

export const bodyBytes = ({ body }: GitObject): Uint8Array =>
  typeof body === 'string' ? encoder.encode(body) : body;

export const headerOf = (object: GitObject): string => gitHeader(object.type, bodyBytes(object).length);

export const allHex = (object: GitObject): string =>
  toHex(encoder.encode(headerOf(object))) + toHex(bodyBytes(object));

const textCells = (text: string, tone: Cell['tone']): Cell[] =>
  Array.from(text, (character) => ({
    glyph: GLYPHS[character] ?? character.replace(/\p{C}/u, '·'),
    hex: toHex(encoder.encode(character)),
    tone,
  }));

function bodyLines({ type, body }: GitObject): Cell[][] {
  if (typeof body !== 'string') {
    const idStart = body.indexOf(0) + 1;
    const id = toHex(body.subarray(idStart)).match(/../g) ?? [];
    const entry = textCells(new TextDecoder().decode(body.subarray(0, idStart)), 'key');
    return [[...entry, ...id.map((hex): Cell => ({ glyph: '·', hex, tone: 'hash' }))]];
  }
  const shown = [...body.slice(0, 2 * MOST_CHARACTERS)].slice(0, MOST_CHARACTERS).join('');
  return shown.split(/(?<=\n)/).map((line) => {
    const [, name, id, end] =
      (type !== 'blob' && /^((?:tree|parent|object) )([\da-f]{40,})(\n)$/.exec(line)) || [];
    return id
      ? [...textCells(name, 'key'), ...textCells(id, 'hash'), ...textCells(end, 'key')]
      : textCells(line, 'key');
  });
}

export function bytesView(object: GitObject, t: Words): TemplateResult {
  const lines = [textCells(headerOf(object), 'slot'), ...bodyLines(object)];
  const left = allHex(object).length / 2 - lines.flat().reduce((sum, { hex }) => sum + hex.length / 2, 0);
  const cell = ({ glyph, hex, tone }: Cell) => html`<span class=${tone}>${glyph}<i>${hex}</i></span>`;
  let drawn = 0;
  const lineView = (line: Cell[]) => {
    const pieces = Array.from({ length: Math.ceil(line.length / CELLS_IN_TURN) }, (_, index) => {
      const cells = line.slice(index * CELLS_IN_TURN, (index + 1) * CELLS_IN_TURN);
      drawn += cells.length;
      return inTurn(() => cells.map(cell), drawn > CELLS_AT_ONCE);
    });
    return html`<p>${pieces}</p>`;
  };
  const spoken =
    headerOf(object).replace('\0', ' NUL ') +
    (typeof object.body === 'string' ? object.body.slice(0, MOST_CHARACTERS) : toHex(object.body));
  return html`
    <div class="bytes mono" role="img" aria-label=${spoken}>${lines.map(lineView)}</div>
    ${left > 0 ? html`<p class="hint">${t.moreBytes(left)}</p>` : nothing}
    <ul class="legend">
      <li class="slot">■ ${t.legend.header}</li><li class="key">■ ${t.legend.content}</li>
      ${object.type === 'blob' ? nothing : html`<li class="hash"><u>■ ${t.legend.id}</u></li>`}
    </ul>`;
}
