// The slow part of the lab: PBKDF2 through WebCrypto, and what one guess costs on this device.
import { toHex } from '@exodus/bytes/hex.js';
import type { Job } from '#ui/task.ts';
import { type Model, type Scheme, STORE } from './model.ts';
import { GUESSES, READER, type User } from './samples.ts';

// WebCrypto cannot be cancelled, so typing must pause before it is asked.
const TYPING_PAUSE_MS = 200;
const TURN_MS = 4;
const TURNS = 12;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Browsers offer WebCrypto only on HTTPS, on localhost and from disk. */
export const hasWebCrypto = (): boolean => globalThis.crypto?.subtle !== undefined;

async function pbkdf2({ password, salt }: User, iterations: number): Promise<string> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey('raw', encoder.encode(password), 'PBKDF2', false, ['deriveBits']);
  const parameters = { name: 'PBKDF2', hash: 'SHA-256', salt: encoder.encode(salt), iterations };
  return toHex(new Uint8Array(await crypto.subtle.deriveBits(parameters, key, 256)));
}

function msPerGuess(store: (password: string, user: User) => string): number {
  const start = performance.now();
  let guesses = 0;
  do {
    for (let i = 0; i < 200; i++) store(GUESSES[guesses++ % GUESSES.length], READER);
  } while (performance.now() - start < TURN_MS);
  return (performance.now() - start) / guesses;
}

export class Costs {
  /** The fastest time seen for one guess, in milliseconds. */
  readonly guessMs: Partial<Record<Scheme, number>> = {};
  private readonly derived = new Map<string, { password: string; hex: string }>();
  private iterations = 0;
  private turnsTaken = 0;

  /** The user's PBKDF2 value, once it is known. */
  pbkdf2Of({ name, password }: User): string | undefined {
    const known = this.derived.get(name);
    return known?.password === password ? known.hex : undefined;
  }

  /** Works out whatever the model needs and is not known yet. */
  async update({ users, iterations }: Model, job: Job, ready: () => Promise<void>): Promise<void> {
    if (iterations !== this.iterations) {
      this.iterations = iterations;
      this.derived.clear();
      delete this.guessMs.pbkdf2;
    }
    await Promise.all([ready(), pause(TYPING_PAUSE_MS)]);
    // The schemes take turns, so that none of them pays for the warm-up alone.
    for (; this.turnsTaken < TURNS; this.turnsTaken++) {
      for (const scheme of ['md5', 'salted', 'hmac'] as const) {
        job.signal.throwIfAborted();
        this.note(scheme, msPerGuess(STORE[scheme]));
        await pause(0);
      }
    }
    job.progress(0);
    if (!hasWebCrypto()) return;
    for (const [index, user] of users.entries()) {
      job.signal.throwIfAborted();
      if (this.pbkdf2Of(user)) continue;
      const start = performance.now();
      const hex = await pbkdf2(user, iterations);
      job.signal.throwIfAborted();
      this.note('pbkdf2', performance.now() - start);
      this.derived.set(user.name, { password: user.password, hex });
      job.progress((index + 1) / users.length);
    }
  }

  private note(scheme: Scheme, ms: number): void {
    this.guessMs[scheme] = Math.min(ms, this.guessMs[scheme] ?? ms);
  }
}
