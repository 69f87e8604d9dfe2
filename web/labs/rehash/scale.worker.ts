import { profileAdds } from '#lab/maps';
import { type Report, serve } from '#ui/worker.ts';

const POINTS = 200;

function compareAtScale({ seed, count }: { seed: Uint8Array; count: number }, report: Report) {
  const runLength = Math.ceil(count / POINTS);
  const atOnce = profileAdds(seed, 'atOnce', count, runLength);
  report(0.5);
  return { count, runLength, atOnce, incremental: profileAdds(seed, 'incremental', count, runLength) };
}

export type ScaleJob = typeof compareAtScale;
serve(compareAtScale);
