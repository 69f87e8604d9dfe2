// On a slow device, a typed character is painted first and its picture a frame later; keys that come meanwhile
// share one redraw.

// Layout and paint cost several times the script, so this much already fills a frame.
const QUICK_MS = 3;

export class Keystrokes {
  /** Whether typing made the last change. Its picture then jumps, since motion is for steps. */
  typing = false;
  /** Whether a key is behind the next input. Dropped or dictated text comes once, so it has no need to wait. */
  private keyPressed = false;
  private waiting: Record<string, string> | undefined;
  private readonly costs = { compute: 0, draw: 0 };
  private readonly apply: (changes: Record<string, string>) => void;

  constructor(apply: (changes: Record<string, string>) => void) {
    this.apply = apply;
  }

  get pending(): boolean {
    return this.waiting !== undefined;
  }

  timed(part: keyof Keystrokes['costs'], work: () => void): void {
    const start = performance.now();
    work();
    this.costs[part] = performance.now() - start;
  }

  readonly onKeyDown = (): void => {
    this.keyPressed = true;
  };

  type(name: string, value: string): void {
    const mayWait = this.keyPressed && this.costs.compute + this.costs.draw >= QUICK_MS;
    this.keyPressed = false;
    const scheduled = this.pending;
    this.waiting = { ...this.waiting, [name]: value };
    if (!mayWait) this.flush();
    else if (!scheduled) requestAnimationFrame(() => setTimeout(() => this.flush()));
  }

  /** Applies what is waiting, so that a later change comes after it. */
  flush(): void {
    const changes = this.waiting;
    if (!changes) return;
    this.waiting = undefined;
    this.apply(changes);
    this.typing = true;
  }
}
