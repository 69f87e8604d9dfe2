import { measureSegments, recordSegments, type SegmentRecording } from '#lab/maps';
import { parseInteger } from '#ui/parse/numbers.ts';

export const defaults = { writers: '4', segments: '8', prepare: '6', hot: '0', seed: '1' };
export type State = typeof defaults;
export type Model = ReturnType<typeof computeModel>;
export type Write = SegmentRecording['writes'][number]['write'];

export const LIMITS = { writers: 16, segments: 32, prepare: 100, hot: 100 };
export const SWEPT_SEGMENTS = [1, 2, 4, 8, 16, 32, 64];
const DRAWN_WRITES_EACH = 5;
const SWEPT_WRITES = 480;

export function computeModel(state: State) {
  const writers = parseInteger(state.writers, 'writers', 1, LIMITS.writers);
  const segments = parseInteger(state.segments, 'segments', 1, LIMITS.segments);
  const workload = {
    writers,
    writesEach: DRAWN_WRITES_EACH,
    prepareTicks: parseInteger(state.prepare, 'prepare', 0, LIMITS.prepare),
    hotShare: parseInteger(state.hot.replace(/[%％]\s*$/, ''), 'hot', 0, LIMITS.hot) / 100,
    seed: parseInteger(state.seed, 'seed', 0, 2 ** 32 - 1),
  };
  const runs = [1, segments].map((count) => ({ segments: count, ...recordSegments(workload, count) }));
  // A step is the end of one write, in either run.
  const events = runs
    .flatMap((run) => run.writes.map(({ write }) => ({ run, write })))
    .sort((a, b) => a.write.done - b.write.done);

  const writesEach = Math.ceil(SWEPT_WRITES / writers);
  const sweptWrites = writers * writesEach;
  const sweep = SWEPT_SEGMENTS.map((count) => {
    const { ticks, leastTicks } = measureSegments({ ...workload, writesEach }, count);
    return { count, measured: (100 * sweptWrites) / ticks, ceiling: (100 * sweptWrites) / leastTicks };
  });
  return { writers, segments, runs, events, sweep, sweptWrites };
}

/** Each segment at a moment: its buckets' loads, and the write that holds its lock. */
export function segmentsAt({ segments, firstCapacity, writes }: Model['runs'][number], now: number) {
  return Array.from({ length: segments }, (_, index) => {
    const own = writes.filter(({ write }) => write.segment === index);
    return {
      loads: own.findLast(({ write }) => write.done <= now)?.loads ?? new Uint8Array(firstCapacity),
      holder: own.find(({ write }) => write.locked < now && now <= write.done)?.write,
    };
  });
}
