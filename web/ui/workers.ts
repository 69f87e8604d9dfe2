// Starting a worker and warming its code takes longer than a short job, so one that has done such a job waits for the next.
export type WorkerClass = new () => Worker;

const IDLE_MS = 10_000;
// A longer job may have grown the worker's memory, which only its end frees.
const SHORT_JOB_MS = 500;

const idle = new Map<WorkerClass, { worker: Worker; timer: number }>();

function takeIdle(kind: WorkerClass): Worker | undefined {
  const kept = idle.get(kind);
  idle.delete(kind);
  clearTimeout(kept?.timer);
  return kept?.worker;
}

/** If `job` fails or is cancelled, its worker is ended. */
export async function withWorker<Result>(
  kind: WorkerClass,
  job: (worker: Worker) => Promise<Result>,
): Promise<Result> {
  const worker = takeIdle(kind) ?? new kind();
  const start = performance.now();
  let keep = false;
  try {
    const result = await job(worker);
    keep = performance.now() - start < SHORT_JOB_MS && !idle.has(kind);
    return result;
  } finally {
    worker.onmessage = worker.onerror = null;
    if (keep)
      idle.set(kind, { worker, timer: window.setTimeout(() => takeIdle(kind)?.terminate(), IDLE_MS) });
    else worker.terminate();
  }
}
