// Keeps each file's digests, and works out those that are missing. Editing the list does not restart it.
import type { Digest } from 'hashlab';
import { nextTask } from '#lab/integrity';
import type { Job, Task } from '#ui/task.ts';
import { type Order, type Progress, type Reading, totalSize } from './hash-files.ts';
import type { HashJob } from './hash-files.worker.ts';

export interface Want {
  file: File;
  digests: Digest[];
}

const LONGEST_TASK_MS = 20;

/** The first look at a file's size waits for the disk, so a folder's are taken in slices. Returns their sum. */
export async function learnSizes(files: readonly { file: File }[], job: Job): Promise<number> {
  let total = 0;
  let taskStart = performance.now();
  for (const [at, { file }] of files.entries()) {
    total += file.size;
    if (performance.now() - taskStart < LONGEST_TASK_MS) continue;
    job.progress(at / files.length);
    await nextTask();
    job.signal.throwIfAborted();
    taskStart = performance.now();
  }
  return total;
}

export class FileHasher {
  readonly task: Task;
  /** The running job, or the last one. */
  pace: { bytes: number; total: number; ms: number } | undefined;
  /** Grows with each new reading. */
  version = 0;
  private readonly readings = new WeakMap<File, Reading>();
  private wants: readonly Want[] = [];

  constructor(task: Task) {
    this.task = task;
  }

  readonly readingOf = (file: File): Reading | undefined => this.readings.get(file);

  keep(file: File, { hashes, failed }: Reading): void {
    this.readings.set(file, { hashes: { ...this.readings.get(file)?.hashes, ...hashes }, failed });
    this.version++;
  }

  /** Replaces what is wanted. A running job finishes first, and a cancelled one waits to be run again. */
  want(wants: readonly Want[]): void {
    this.wants = wants;
    if (!this.task.running && !this.task.cancelled && this.missing(wants).length > 0) {
      this.task.start((job) => this.work(job));
    }
  }

  missing(wants: readonly Want[]): Order[] {
    return wants.flatMap(({ file, digests }) => {
      const reading = this.readings.get(file);
      const algorithms = digests.map(({ algorithm }) => algorithm).filter((name) => !reading?.hashes[name]);
      return algorithms.length > 0 && !reading?.failed ? [{ file, algorithms }] : [];
    });
  }

  reset(): void {
    this.task.clear();
    this.pace = undefined;
  }

  private async work(job: Job): Promise<void> {
    for (let orders = this.missing(this.wants); orders.length > 0; orders = this.missing(this.wants)) {
      // Small files first, so that one large file does not hold up every verdict.
      const queue = orders.sort((a, b) => a.file.size - b.file.size);
      const total = totalSize(queue);
      let next = 0;
      const take = ({ bytes, ms, readings }: Progress) => {
        this.pace = { bytes, ms, total };
        for (const reading of readings) this.keep(queue[next++].file, reading);
      };
      take(await job.inWorker<HashJob>(() => import('./hash-files.worker.ts?worker&inline'), queue, take));
    }
  }
}
