// The inside of a worker. A `*.worker.ts` file calls `serve` once, and exports its job's type for `Job.inWorker`.
import { HashlabError } from 'hashlab';

/** `share` runs from 0 to 1; `partial` is a result so far, for a picture that grows. */
export type Report<Partial = never> = (share: number, partial?: Partial) => void;

/** A `HashlabError` as plain values, which can leave a worker: `new HashlabError(...refusal)` brings it back. */
export type Refusal = ConstructorParameters<typeof HashlabError>;

export const asRefusal = (error: HashlabError): Refusal => [
  error.code,
  error.argument,
  error.reason,
  error.values,
];

export type WorkerMessage =
  { share: number; partial: unknown } | { result: unknown } | { refusal: Refusal } | { failure: string };

const REPORT_EVERY_MS = 60;

export function serve<Input, Result, Partial>(
  job: (input: Input, report: Report<Partial>) => Result | Promise<Result>,
): void {
  const send = (message: WorkerMessage) => postMessage(message);
  let reportedAt = 0;
  const report: Report<Partial> = (share, partial) => {
    if (partial === undefined && performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ share, partial });
  };
  addEventListener('message', async ({ data }) => {
    try {
      send({ result: await job(data, report) });
    } catch (error) {
      if (error instanceof HashlabError) send({ refusal: asRefusal(error) });
      else send({ failure: error instanceof Error ? error.message : String(error) });
    }
  });
}
