import { avalancheMatrix } from '#lab/analysis';
import { serve } from '#ui/worker.ts';

const job = ({ algorithms, samples }: { algorithms: string[]; samples: number }) =>
  algorithms.map((algorithm) => avalancheMatrix(algorithm, samples));

export type MatrixJob = typeof job;
serve(job);
