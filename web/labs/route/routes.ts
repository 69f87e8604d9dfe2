// Works through a list of keys.
import { baseError } from '#lab/base';
import { parseLines } from '#ui/parse/lists.ts';
import { readerError } from '../ring/errors.ts';
import type { Setup } from './setup.ts';
import { systemFor, type Working } from './working.ts';

const MAX_KEYS = 200_000;
const ROWS_KEPT = 50;

export interface Request {
  setup: Setup;
  /** One key a line. */
  text: string;
}

export interface Routes {
  keyCount: number;
  /** The first keys only. */
  rows: Working[];
  /** How many of all the keys go to each target. */
  counts: Map<string | undefined, number>;
}

export function forEachWorking(
  { setup, text }: Request,
  visit: (working: Working, share: number) => void,
): void {
  const keys = parseLines(text);
  if (keys.length === 0) throw readerError('NO_KEYS', 'keys');
  if (keys.length > MAX_KEYS) throw baseError('TOO_LARGE', 'keys', MAX_KEYS, keys.length);
  const system = systemFor(setup);
  try {
    for (const [done, key] of keys.entries()) visit(system.work(key), done / keys.length);
  } finally {
    system.dispose?.();
  }
}

export function routeKeys(request: Request, report?: (share: number) => void): Routes {
  const routes: Routes = { keyCount: 0, rows: [], counts: new Map() };
  forEachWorking(request, (working, share) => {
    if (routes.keyCount++ < ROWS_KEPT) routes.rows.push(working);
    routes.counts.set(working.target, (routes.counts.get(working.target) ?? 0) + 1);
    report?.(share);
  });
  return routes;
}
