import { hammingDistance } from 'hashlab';
import { FieldError } from '#ui/errors.ts';
import type { PickedFile } from '#ui/files.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger } from '#ui/parse/numbers.ts';
import type { Job } from '#ui/task.ts';
import {
  type Collection,
  type collect,
  collectText,
  readContent,
  SEPARATORS,
  type Sources,
} from './collection.ts';
import { findPassages, type Passage } from './passages.ts';
import { ENGLISH } from './samples.ts';
import type { Words } from './words.ts';

export const defaults = { documents: ENGLISH, separator: 'line', threshold: '3', pair: '', page: '1' };
export type State = typeof defaults;

export type Visit = Collection['visits'][number];
type Pair = [number, number];

export interface Model {
  collection: Collection;
  threshold: number;
  /** Largest first. Each member but the first is within the threshold of an earlier one. */
  clusters: Visit[][];
  alone: Visit[];
  page: number;
  /** Indexes of the two documents whose differences are shown. */
  pair: Pair;
  distance: number;
  passages: Passage[] | null;
}

export const MAX_THRESHOLD = 16;
export const CLUSTERS_A_PAGE = 6;
// Work on more characters than these goes to a worker.
const QUICK_COLLECTION = 30_000;
const QUICK_PAIR = 1500;

function groupsOf({ visits }: Collection, threshold: number): Visit[][] {
  const groups: Visit[][] = [];
  for (const visit of visits) {
    if (visit.gap > threshold) groups.push([]);
    groups[groups.length - 1].push(visit);
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** The pair that the state names, counted from 1; by default the nearest whose fingerprints differ. */
function choosePair(text: string, { documents, visits }: Collection, threshold: number): Pair {
  const named = parseList(text).map((item) => parseInteger(item, 'pair', 1, Number.MAX_SAFE_INTEGER) - 1);
  if (named.length === 2 && named.every((index) => index < documents.length)) return named as Pair;
  const rank = ({ gap }: Visit) => gap || threshold + 0.5;
  const best = visits.reduce((a, b) => (rank(b) < rank(a) ? b : a));
  return [best.nearest, best.item];
}

const then = <T, U>(value: T | Promise<T>, next: (value: T) => U | Promise<U>) =>
  value instanceof Promise ? value.then(next) : next(value);

/** Keeps the slow results, so that moving the threshold or turning a page repeats neither. */
export class Analysis {
  private last: { sources: Sources; collection: Collection } | undefined;
  private lastDiff: { collection: Collection; pair: string; passages: Passage[] | null } | undefined;

  compute(state: State, files: PickedFile[], job: Job, t: Words): Model | Promise<Model> {
    const separator = parseChoice(state.separator, 'separator', SEPARATORS);
    const threshold = parseInteger(state.threshold, 'threshold', 0, MAX_THRESHOLD);
    const wantedPage = parseInteger(state.page, 'page', 1, Number.MAX_SAFE_INTEGER);
    const sources = { text: files.length > 0 ? '' : state.documents, separator, files };
    return then(this.collect(sources, job), (collection) => {
      this.last = { sources, collection };
      const { documents } = collection;
      if (documents.length < 2)
        throw new FieldError(files.length > 0 ? 'files' : 'documents', t.tooFew(documents.length));
      const groups = groupsOf(collection, threshold);
      const clusters = groups.filter((group) => group.length > 1);
      const alone = groups.slice(clusters.length).flat();
      const page = Math.max(1, Math.min(wantedPage, Math.ceil(clusters.length / CLUSTERS_A_PAGE)));
      const pair = choosePair(state.pair, collection, threshold);
      const distance = hammingDistance(documents[pair[0]].fingerprint, documents[pair[1]].fingerprint);
      return then(this.diff(collection, pair, job), (passages) => {
        this.lastDiff = { collection, pair: String(pair), passages };
        return { collection, threshold, clusters, alone, page, pair, distance, passages };
      });
    });
  }

  /** What was set aside from the latest input, even if too little was left to draw. */
  get skipped(): Collection['skipped'] {
    return this.last?.collection.skipped ?? [];
  }

  private collect(sources: Sources, job: Job): Collection | Promise<Collection> {
    const { text, separator, files } = sources;
    const known = this.last?.sources;
    if (this.last && known?.text === text && known.separator === separator && known.files === files)
      return this.last.collection;
    this.last = undefined;
    // A text of many short lines is many pairs.
    const isQuick = files.length === 0 && text.length <= QUICK_COLLECTION && text.split('\n').length <= 500;
    if (isQuick) return collectText(text, separator);
    return job.inWorker<typeof collect>(() => import('./collection.worker.ts?worker&inline'), sources);
  }

  private diff(collection: Collection, pair: Pair, job: Job): Model['passages'] | Promise<Model['passages']> {
    if (this.lastDiff?.collection === collection && this.lastDiff.pair === String(pair))
      return this.lastDiff.passages;
    const [a, b] = pair.map((index) => collection.documents[index].content);
    if (typeof a === 'string' && typeof b === 'string' && a.length + b.length <= QUICK_PAIR)
      return findPassages([a, b]);
    return Promise.all([readContent(a), readContent(b)]).then((texts) =>
      job.inWorker<typeof findPassages>(() => import('./passages.worker.ts?worker&inline'), texts),
    );
  }
}
