import { checkNumber } from '#lab/base';
import {
  type Allocations,
  allocations,
  type FilterPlan,
  type KnownFigures,
  MAX_HASHES,
  MIN_ERROR_RATE,
  planFilter,
} from '#lab/bloom';
import { FieldError } from '#ui/errors.ts';
import { parseInteger, parseNumber, parseRate, toAscii } from '#ui/parse/numbers.ts';
import type { Words } from './words.ts';

export const FIGURES = ['items', 'errorRate', 'bits', 'hashes'] as const;
export type Figure = (typeof FIGURES)[number];

const MAX_ITEMS = 1e12;
const MAX_BITS = 1e15;
const ASSUMED_ITEMS = 1e6;

export const defaults = {
  items: '1,000,000',
  errorRate: '1%',
  bits: '',
  hashes: '',
  itemBytes: '60',
  probe: '',
  redisKey: 'filter',
};
export type State = typeof defaults;

export interface Model {
  known: KnownFigures;
  plan: FilterPlan;
  /** The rate that the libraries are asked for. */
  target: number;
  allocated: Allocations;
  itemBytes: number;
}

/** A number of bits, or of bytes where a unit such as MB or GiB follows. */
export function parseBits(text: string): number {
  const [, amount, prefix, binary] = /^(.+?)([kKMGT])(i?)B$/.exec(toAscii(text)) ?? [];
  if (amount === undefined) return parseInteger(text, 'bits', 1, MAX_BITS);
  const unit = (binary ? 1024 : 1000) ** ('KMGT'.indexOf(prefix.toUpperCase()) + 1);
  return checkNumber(Math.round(8 * unit * parseNumber(amount, 'bits', 0, MAX_BITS)), 'bits', 1, MAX_BITS);
}

export function computeModel(state: State, t: Words): Model {
  const read = (name: Figure, parse: (text: string) => number) =>
    state[name].trim() ? parse(state[name]) : null;
  const known = {
    items: read('items', (text) => parseInteger(text, 'items', 1, MAX_ITEMS)),
    errorRate: read('errorRate', (text) =>
      checkNumber(parseRate(text, 'errorRate'), 'errorRate', MIN_ERROR_RATE, 1),
    ),
    bits: read('bits', parseBits),
    hashes: read('hashes', (text) => parseInteger(text, 'hashes', 1, MAX_HASHES)),
  };
  const itemBytes = parseNumber(state.itemBytes, 'itemBytes', 1, 1e6);
  const missing = FIGURES.filter((name) => known[name] === null);
  if (missing.length === 0) throw new FieldError('hashes', t.leaveOne);
  if (missing.length > 2) throw new FieldError(missing[0], t.giveTwo);
  // A rate and a count of hashes fix only the bits for each item.
  const plan = planFilter({ ...known, items: known.items ?? (known.bits === null ? ASSUMED_ITEMS : null) });
  if (plan.bits > MAX_BITS) throw new FieldError('hashes', t.tooFewHashes);
  const target = known.errorRate ?? Math.min(0.99, Math.max(MIN_ERROR_RATE, plan.errorRate));
  return { known, plan, target, allocated: allocations(plan.items, target), itemBytes };
}
