// A table at one step of the player, rebuilt from its trace.
import type { TableKey, TableStep } from 'hashlab';
import type { Done, Run, Watch } from './model.ts';
import { isChained } from './state.ts';

/** A key where it lies. `probes` is what finding it takes under open addressing. */
export interface Stored {
  key: TableKey;
  home: number;
  probes: number;
}

export interface Layout {
  chains: Stored[][];
  tombstones: Set<number>;
}

/** The operation under way. */
export interface Action {
  done: Done;
  shown: TableStep[];
  /** It has walked all its steps, and found nothing. */
  gaveUp: boolean;
  /** It is over, and waits for the other tables. */
  waiting: boolean;
}

export interface Moment {
  table: Layout;
  /** The table that a rehash is emptying. */
  old?: Layout;
  probes: number;
  action?: Action;
}

const emptyLayout = (size: number): Layout => ({
  chains: Array.from({ length: size }, () => []),
  tombstones: new Set(),
});

function apply(moment: Moment, steps: TableStep[], chained: boolean): void {
  moment.old = undefined;
  let home = 0;
  for (const step of steps) {
    const { chains, tombstones } = moment.table;
    if (step.type === 'hash') {
      home = step.slot;
    } else if (step.type === 'probe') {
      moment.probes++;
    } else if (step.type === 'grow') {
      moment.old = moment.table;
      moment.table = emptyLayout(step.size);
    } else if (step.type === 'move') {
      moment.old?.chains[step.from].shift();
      chains[step.slot].splice(step.position, 0, {
        key: step.key,
        home: step.home,
        probes: step.attempt + 1,
      });
    } else if (step.type === 'place') {
      // The hash comes first, so a probe's index is its number.
      const probes = steps.findIndex((probe) => probe.type === 'probe' && probe.slot === step.slot);
      chains[step.slot].splice(step.position, 0, { key: step.key, home, probes });
      tombstones.delete(step.slot);
    } else {
      chains[step.slot].splice(step.position, 1);
      if (!chained) tombstones.add(step.slot);
    }
  }
}

/** The index of the operation under way: -1 before the first, and their count after the last. */
export const operationAt = ({ starts }: Watch, step: number): number =>
  starts.findLastIndex((start) => start < step);

/** The table once its first `count` operations are over. */
export function momentAfter(run: Run, count: number): Moment {
  const moment: Moment = { table: emptyLayout(run.options.size), probes: 0 };
  for (const { steps } of run.done.slice(0, count)) apply(moment, steps, isChained(run.strategy));
  moment.old = undefined;
  return moment;
}

export function actionAt(model: Watch, run: Run, step: number): Action | undefined {
  const index = operationAt(model, step);
  const done = run.done[index];
  if (!done) return undefined;
  const beat = step - model.starts[index] - 1;
  const stop = done.stops[Math.min(beat, done.stops.length - 1)];
  return {
    done,
    shown: done.steps.slice(0, stop),
    gaveUp: stop > done.steps.length,
    waiting: beat >= done.stops.length,
  };
}

export function momentAt(model: Watch, run: Run, step: number): Moment {
  const moment = momentAfter(run, Math.max(0, operationAt(model, step)));
  moment.action = actionAt(model, run, step);
  if (moment.action) apply(moment, moment.action.shown, isChained(run.strategy));
  return moment;
}
