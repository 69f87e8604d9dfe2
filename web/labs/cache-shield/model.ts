import { checkNumber } from '#lab/base';
import { runShield, type ShieldRun, type ShieldSetup } from '#lab/bloom';
import { parseChoice, parseInteger, parseNumber, parseRate, parseToggle } from '#ui/parse/numbers.ts';

export const SCENARIOS = ['cache', 'disk', 'crawler', 'spam'] as const;
export type Scenario = (typeof SCENARIOS)[number];

export const REQUESTS = 20_000;
const DRAWN = 120;
const MAX_KEYS = 50_000;

/** `missing` and `cacheSize` are percentages: of the requests, and of the keys. */
export const defaults = {
  scenario: 'cache',
  filter: 'off',
  missing: '70',
  errorRate: '3%',
  keys: '10,000',
  cacheSize: '10',
};
export type State = typeof defaults;

export interface Model {
  scenario: Scenario;
  shielded: boolean;
  setup: ShieldSetup;
  run: ShieldRun;
}

export type Fate = ShieldRun['last'][number]['fate'];

/** Where a request ends. Without the filter, every missing key is a wasted read. */
export type Outcome = 'stopped' | 'cached' | 'found' | 'wasted';

export function outcomeOf(fate: Fate, shielded: boolean): Outcome {
  return fate === 'slipped' || (fate === 'stopped' && !shielded) ? 'wasted' : fate;
}

export function computeModel(state: State): Model {
  const share = (field: 'missing' | 'cacheSize') =>
    parseNumber(state[field].replace(/[%％]\s*$/, ''), field, 0, 100) / 100;
  const keys = parseInteger(state.keys, 'keys', 1, MAX_KEYS);
  const setup = {
    keys,
    cacheSize: Math.round(keys * share('cacheSize')),
    missingShare: share('missing'),
    errorRate: checkNumber(parseRate(state.errorRate, 'errorRate'), 'errorRate', 1e-6, 0.99),
    requests: REQUESTS,
    listed: DRAWN,
  };
  return {
    scenario: parseChoice(state.scenario, 'scenario', SCENARIOS),
    shielded: parseToggle(state.filter, 'filter'),
    setup,
    run: runShield(setup),
  };
}
