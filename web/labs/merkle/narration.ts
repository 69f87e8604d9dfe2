import { html, type TemplateResult } from 'lit';
import { piecesUnder } from './marks.ts';
import { climbed, type Model, proofHolds, stepCount } from './model.ts';
import type { Words } from './words.ts';

const term = (tone: string, hash: string) => html`<b class="mono ${tone}">${hash.slice(0, 6)}</b>`;

const compared = (ours: string, theirs: string) =>
  html`${term(ours === theirs ? 'good' : 'bad', ours)} ${ours === theirs ? '=' : '≠'} ${term('hash', theirs)}`;

function narrateSearch(model: Model, step: number, t: Words): TemplateResult | string {
  const { trees, comparisons, corrupt, listComparisons } = model;
  if (step === 0) return t.searchStart;
  const summary =
    step === stepCount(model) && corrupt.length > 0
      ? t.found(corrupt, comparisons.length, listComparisons)
      : '';
  const node = comparisons[step - 1];
  if (!node) return summary;
  const [first, last] = piecesUnder(model, node);
  const verdict = node.equal ? t.intact : node.level > 0 ? t.goDown : t.corruptPiece;
  return html`${t.range(first, last)}${compared(trees.hash('received', node), trees.hash('sent', node))}${verdict} ${summary}`;
}

function narrateProof(model: Model, step: number, t: Words): TemplateResult | string {
  const { trees, joins, piece } = model;
  if (step === 0) return t.proofStart(piece);
  if (step === 1) {
    return html`<span class="mono">SHA-256(00 + <b class="key">${t.pieceName(piece)}</b>)</span> = ${term('key', climbed(model, 0))}`;
  }
  const join = joins[step - 2];
  if (!join) {
    const verdict = proofHolds(model) ? t.proofHolds(piece, joins.length, trees.size) : t.proofFails(piece);
    return html`${compared(climbed(model, joins.length), trees.hash('sent', trees.root))}${verdict}`;
  }
  const [leftTone, rightTone] = join.sibling.index % 2 === 0 ? ['moved', 'key'] : ['key', 'moved'];
  return html`${t.joinWith(step - 1)}
    <span class="mono">SHA-256(01 + ${term(leftTone, join.left)} + ${term(rightTone, join.right)})</span> = ${term('key', join.parent)}`;
}

export const narrate = (model: Model, step: number, t: Words): TemplateResult | string =>
  model.show === 'proof' ? narrateProof(model, step, t) : narrateSearch(model, step, t);
