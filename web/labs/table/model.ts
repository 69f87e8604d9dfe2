// Runs the same operations on one table for each strategy, and keeps the traces.
import {
  HashlabError,
  type HashTable,
  type HashTableOptions,
  type MissOptions,
  type TableKey,
  type TableSlot,
  type TableStats,
  type TableStep,
} from 'hashlab';
import { renamed } from '#lab/base';
import { STRING_HASHES } from '#lab/table';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger, parseNumber, parseRate, parseToggle } from '#ui/parse/numbers.ts';
import { type Operation, parseKeys, parseOperations } from './input.ts';
import { isChained, STRATEGIES, type State, type Strategy } from './state.ts';
import { withTable } from './with-table.ts';
import type { Words } from './words.ts';

const MAX_SLOTS = 1024;
const MAX_OPERATIONS = 1000;
const MAX_STEPS = 50_000;

export type Outcome = 'placed' | 'duplicate' | 'found' | 'missed' | 'deleted' | 'full' | 'cycle';

/** An operation as one table carried it out. */
export interface Done extends Operation {
  outcome: Outcome;
  slot: number | null;
  steps: TableStep[];
  /** The table's size and formulas before it. */
  size: number;
  formulas: HashTable['formulas'];
  /** The hash after it, which differs if the table grew. */
  nextHash: string;
  /** How many of its steps each beat of the animation shows. One more than there are: it gave up. */
  stops: number[];
}

export interface Run {
  strategy: Strategy;
  options: HashTableOptions;
  missOptions: MissOptions;
  done: Done[];
  slots: TableSlot[];
  stats: TableStats;
  missCosts: number[] | null;
}

export interface Watch {
  operations: Operation[];
  runs: Run[];
  /** The player's step before each operation, and after the last. All tables start an operation together. */
  starts: number[];
}

const OUTCOMES = {
  insert: ['duplicate', 'placed'],
  find: ['missed', 'found'],
  delete: ['missed', 'deleted'],
} as const;
const REFUSALS: Record<string, Outcome | undefined> = { TABLE_FULL: 'full', PROBE_CYCLE: 'cycle' };

export const probesIn = (steps: TableStep[]) => steps.filter((step) => step.type === 'probe');
export const isRefused = ({ outcome }: Done) => outcome === 'full' || outcome === 'cycle';

function stopsOf(steps: TableStep[], outcome: Outcome): number[] {
  const isEmptySlot = (step?: TableStep) => step?.type === 'probe' && step.holds === 'empty';
  // Finding a free slot and taking it are one beat.
  const stops = [];
  for (let i = 0; i < steps.length; i++)
    if (!isEmptySlot(steps[i]) || steps[i + 1]?.type !== 'place') stops.push(i + 1);
  const gaveUp = ['missed', 'full', 'cycle'].includes(outcome) && !isEmptySlot(steps.at(-1));
  return gaveUp ? [...stops, steps.length + 1] : stops;
}

function attempt(table: HashTable, { verb, key }: Operation) {
  try {
    const { ok, slot, steps } = table[verb](key);
    return { outcome: OUTCOMES[verb][ok ? 1 : 0], slot, steps };
  } catch (error) {
    const outcome = error instanceof HashlabError && REFUSALS[error.code];
    if (!outcome) throw error;
    // A search walks the very slots that the refused insertion did.
    return { outcome, slot: null, steps: table.find(key).steps };
  }
}

function optionsFor(strategy: Strategy, state: State, keys: TableKey[]): HashTableOptions {
  const size = parseInteger(state.size, 'size', 1, MAX_SLOTS);
  const options: HashTableOptions = {
    size,
    hash: state.hash,
    strategy: strategy === 'chaining-head' ? 'chaining' : strategy,
  };
  if (strategy === 'chaining-head') options.insertAt = 'head';
  if (strategy === 'double') options.step = state.stepHash;
  if (strategy === 'custom') options.offset = state.offset;
  if (keys.some((key) => typeof key === 'string')) {
    options.stringHash = parseChoice(state.stringHash, 'stringHash', STRING_HASHES);
  }
  if (state.growAt.trim()) {
    const isPercent = /[%％]/.test(state.growAt);
    options.growAt = isPercent
      ? parseRate(state.growAt, 'growAt')
      : parseNumber(state.growAt, 'growAt', 0.05, 100);
    options.growTo = parseChoice(state.growTo, 'growTo', ['prime', 'double']);
  }
  return options;
}

function runOn(strategy: Strategy, state: State, operations: Operation[], t: Words): Run {
  const options = optionsFor(
    strategy,
    state,
    operations.map(({ key }) => key),
  );
  const missOptions: MissOptions = {};
  if (isChained(strategy) && parseToggle(state.countNull, 'countNull')) missOptions.countNull = true;
  if (state.homes.trim()) missOptions.homes = parseInteger(state.homes, 'homes', 1, MAX_SLOTS);
  return withTable(options, (table) => {
    let { size, formulas } = table;
    let stepCount = 0;
    const done = operations.map((operation): Done => {
      const [sizeBefore, formulasBefore] = [size, formulas];
      const { outcome, slot, steps } = attempt(table, operation);
      size = table.size;
      if (size > MAX_SLOTS) throw new FieldError('growAt', t.tooManySlots(MAX_SLOTS));
      stepCount += steps.length;
      if (stepCount > MAX_STEPS) throw new FieldError('keys', t.tooManySteps(MAX_STEPS));
      if (size !== sizeBefore) formulas = table.formulas;
      // Spelt out, since spreading takes longer than the table's own work.
      return {
        verb: operation.verb,
        key: operation.key,
        outcome,
        slot,
        steps,
        size: sizeBefore,
        formulas: formulasBefore,
        nextHash: formulas.hash,
        stops: stopsOf(steps, outcome),
      };
    });
    const figures = {
      slots: table.slots(),
      stats: table.stats(missOptions),
      missCosts: table.missCosts(missOptions),
    };
    return { strategy, options, missOptions, done, ...figures };
  });
}

// The library's arguments whose fields have another name.
const FIELDS: Record<string, string | undefined> = { step: 'stepHash', key: 'keys' };

export function computeWatch(state: State, t: Words): Watch {
  const later = parseOperations(state.operations, 'operations');
  if (!later) throw new FieldError('operations', t.noVerb);
  const operations = [
    ...parseKeys(state.keys, 'keys').map((key): Operation => ({ verb: 'insert', key })),
    ...later,
  ];
  if (operations.length > MAX_OPERATIONS) throw new FieldError('keys', t.tooManyKeys(MAX_OPERATIONS));
  const strategies = new Set(
    parseList(state.strategies).map((name) => parseChoice(name, 'strategies', STRATEGIES)),
  );
  if (strategies.size === 0) throw new FieldError('strategies', t.noStrategy);
  try {
    const runs = [...strategies].map((strategy) => runOn(strategy, state, operations, t));
    const starts = [0];
    for (const i of operations.keys())
      starts.push(starts[i] + Math.max(...runs.map(({ done }) => done[i].stops.length)));
    return { operations, runs, starts };
  } catch (error) {
    if (!(error instanceof HashlabError)) throw error;
    throw renamed(error, FIELDS[error.argument] ?? error.argument);
  }
}
