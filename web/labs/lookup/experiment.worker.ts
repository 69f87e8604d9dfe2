import { probesByLoad, raceLookups, spreadUrls } from '#lab/table';
import { type Report, serve } from '#ui/worker.ts';
import { KNOWN_SEED, type Measured, type Request, SPREAD, STRATEGIES } from './model.ts';

const LOAD_SLOTS = 50_000;

/** 1,000, 3,000, 10,000 and so on, up to `urls`. */
function sizesUpTo(urls: number): number[] {
  const sizes = [1e3, 3e3, 1e4, 3e4, 1e5, 3e5].filter((size) => size * 1.5 < urls);
  return [...sizes, urls];
}

function experiment(request: Request, report: Report): Measured {
  if (request.view === 'spread') {
    return { ...request, ...spreadUrls(SPREAD.urls, SPREAD.side ** 2, request.seed, KNOWN_SEED) };
  }
  if (request.view === 'load') {
    const curves = STRATEGIES.map((strategy, i) => {
      report(i / STRATEGIES.length);
      return { strategy, points: probesByLoad(strategy, LOAD_SLOTS, request.seed) };
    });
    return { ...request, curves };
  }
  const points = [];
  for (const point of raceLookups(sizesUpTo(request.urls))) {
    points.push(point);
    report(point.urls / request.urls);
  }
  return { ...request, points };
}

export type Experiment = typeof experiment;
serve(experiment);
