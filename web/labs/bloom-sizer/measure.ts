import { type FilterPlan, FilterTrial } from '#lab/bloom';
import type { Report } from '#ui/worker.ts';

export const MAX_MEASURED_ITEMS = 1e8;
export const MAX_MEASURED_BITS = 8e9;

const READINGS = 10;
const SLICE = 1_000_000;

export interface Reading {
  items: number;
  probes: number;
  falsePositives: number;
  /** Since the start. */
  ms: number;
}

/** Fills the planned filter, and at each tenth asks it about items that were never added. */
export function measure(plan: FilterPlan, report: Report<Reading>): void {
  const start = performance.now();
  // Enough for some 4,000 false positives at the end, which pins the rate to a few per cent.
  const probes = Math.round(Math.min(4e6, Math.max(1e5, 4000 / plan.errorRate)));
  const trial = new FilterTrial(plan);
  let items = 0;
  for (let reading = 1; reading <= READINGS; reading++) {
    const goal = Math.ceil((plan.items * reading) / READINGS);
    if (goal === items) continue;
    while (items < goal) {
      const count = Math.min(SLICE, goal - items);
      trial.add(count);
      items += count;
      report(items / plan.items);
    }
    const falsePositives = trial.falsePositives(probes);
    report(items / plan.items, { items, probes, falsePositives, ms: performance.now() - start });
  }
  trial.dispose();
}
