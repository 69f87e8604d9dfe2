// Work that takes a while: one run at a time, with progress, cancel and a place for its failure.
import { HashlabError } from 'hashlab';
import { html, nothing } from 'lit';
import type { SharedWords } from './words.ts';
import type { Report, WorkerMessage } from './worker.ts';
import { type WorkerClass, withWorker } from './workers.ts';

/** `() => import('./x.worker.ts?worker&inline')`: a classic worker from a blob, which starts on any origin. */
export type WorkerLoader = () => Promise<{ default: WorkerClass }>;

// biome-ignore lint/suspicious/noExplicitAny: the bound must admit a job of any input
type WorkerJob = (input: any, report: Report<any>) => unknown;
type PartialOf<J extends WorkerJob> = Parameters<J>[1] extends Report<infer Partial> ? Partial : never;

export interface TaskOwner {
  readonly shared: SharedWords;
  redraw(): void;
  explain(error: unknown): { message: string };
  whenVisible(): Promise<void>;
}

// A job that has cut another short waits this long, so that quick typing does not start a worker for each letter.
const SETTLE_MS = 120;

/** One run of a task. */
export class Job {
  share: number | undefined;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private readonly owner: TaskOwner;
  private readonly interrupts: boolean;

  constructor(owner: TaskOwner, interrupts: boolean) {
    this.owner = owner;
    this.interrupts = interrupts;
  }

  abort(): void {
    this.controller.abort();
  }

  progress(share: number): void {
    this.share = share;
    this.owner.redraw();
  }

  /** Runs a job in a worker once the lab is on screen. */
  async inWorker<J extends WorkerJob>(
    load: WorkerLoader,
    input: Parameters<J>[0],
    onPartial?: (partial: PartialOf<J>) => void,
  ): Promise<Awaited<ReturnType<J>>> {
    await this.owner.whenVisible();
    const [{ default: JobWorker }] = await Promise.all([
      load(),
      this.interrupts && new Promise((go) => setTimeout(go, SETTLE_MS)),
    ]);
    this.signal.throwIfAborted();
    return await withWorker<Awaited<ReturnType<J>>>(
      JobWorker,
      (worker) =>
        new Promise((resolve, reject) => {
          this.signal.addEventListener('abort', () => reject(this.signal.reason));
          worker.onerror = (event) => {
            event.preventDefault();
            reject(new Error(event.message ?? 'the worker could not start; a CSP needs worker-src blob:'));
          };
          worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
            if ('result' in data) resolve(data.result as Awaited<ReturnType<J>>);
            else if ('refusal' in data) reject(new HashlabError(...data.refusal));
            else if ('failure' in data) reject(new Error(data.failure));
            else {
              if (data.partial !== undefined) onPartial?.(data.partial as PartialOf<J>);
              this.progress(data.share);
            }
          };
          worker.postMessage(input);
        }),
    );
  }
}

export class Task {
  /** Whether the last run was stopped before its end. */
  cancelled = false;
  private job: Job | undefined;
  private failure: { error: unknown } | undefined;
  private again = () => {};
  private readonly owner: TaskOwner;

  constructor(owner: TaskOwner) {
    this.owner = owner;
  }

  get running(): boolean {
    return this.job !== undefined;
  }

  /** Stops any earlier run. Check `job.signal` after an await of your own before you keep a result. */
  async start(work: (job: Job) => Promise<void> | void): Promise<void> {
    const job = new Job(this.owner, this.running);
    this.clear();
    this.job = job;
    this.again = () => this.start(work);
    try {
      const pending = work(job);
      if (pending) await pending;
    } catch (error) {
      if (this.job === job) this.failure = { error };
    }
    if (this.job !== job) return;
    this.job = undefined;
    this.owner.redraw();
  }

  cancel(): void {
    if (!this.running) return;
    this.clear();
    this.cancelled = true;
  }

  /** Stops the run and forgets how the last one ended. */
  clear(): void {
    this.job?.abort();
    this.job = undefined;
    this.failure = undefined;
    this.cancelled = false;
    this.owner.redraw();
  }

  /** A progress bar with Cancel while it runs; afterwards, why it did not finish. */
  view() {
    const words = this.owner.shared;
    if (this.job) {
      return html`<div class="task">
        <progress aria-label=${words.working} value=${this.job.share ?? nothing}></progress>
        <button @click=${() => this.cancel()}>${words.cancel}</button>
      </div>`;
    }
    if (this.failure)
      return html`<p class="error" role="alert">${this.owner.explain(this.failure.error).message}</p>`;
    if (!this.cancelled) return nothing;
    return html`<p class="row" role="status">${words.cancelled} <button @click=${this.again}>${words.retry}</button></p>`;
  }
}
