import { findCollision } from '#lab/analysis';
import { type Report, serve } from '#ui/worker.ts';

const RUNS = 3;

/** The collision asked for, and a few searches at shorter lengths for the chart. */
function job({ algorithm, text, bits }: { algorithm: string; text: string; bits: number }, report: Report) {
  const shorter: [bits: number, tries: number][] = [];
  for (let width = 8; width < bits; width += 2) {
    // Texts of their own, or one lucky pair would show at several lengths.
    for (let run = 0; run < RUNS; run++)
      shorter.push([width, findCollision(algorithm, `${text}${width}.${run}.`, width).second + 1]);
    report(0.75 * 2 ** ((width + 1 - bits) / 2));
  }
  return { ...findCollision(algorithm, text, bits), shorter };
}

export type SearchJob = typeof job;
serve(job);
