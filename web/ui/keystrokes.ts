// A key's picture is drawn in the same frame as its character. Where that would hold up the typing, the character is
// painted first, and keys that come meanwhile share one redraw.

// Layout and paint cost about twice the script, so beyond this the frame would take over 100 ms.
const SLOW_SCRIPT_MS = 35;
// Some pictures cost little script and much layout, which only their frames show.
const SLOW_FRAME_MS = 50;

const afterPaint = (then: () => void) => requestAnimationFrame(() => setTimeout(then));

export class Keystrokes {
  /** Whether typing made the last change. Its picture then jumps, since motion is for steps. */
  typing = false;
  /** Whether a key is behind the next input. Dropped or dictated text comes once, so it has no need to wait. */
  private keyPressed = false;
  private waiting: Record<string, string> | undefined;
  private readonly costs = { compute: 0, draw: 0 };
  /** How long the last four keys' pictures took to be painted. */
  private frames: number[] = [];
  private readonly apply: (changes: Record<string, string>) => void;

  constructor(apply: (changes: Record<string, string>) => void) {
    this.apply = apply;
  }

  get pending(): boolean {
    return this.waiting !== undefined;
  }

  /** Returns the milliseconds that the work took. */
  timed(part: keyof Keystrokes['costs'], work: () => void): number {
    const start = performance.now();
    work();
    this.costs[part] = performance.now() - start;
    return this.costs[part];
  }

  readonly onKeyDown = (): void => {
    this.keyPressed = true;
  };

  type(name: string, value: string): void {
    const mayWait = this.keyPressed && this.isSlow();
    this.keyPressed = false;
    const scheduled = this.pending;
    this.waiting = { ...this.waiting, [name]: value };
    if (!mayWait) this.flush();
    else if (!scheduled) afterPaint(() => this.flush());
  }

  /** Applies what is waiting, so that a later change comes after it. */
  flush(): void {
    const changes = this.waiting;
    if (!changes) return;
    this.waiting = undefined;
    const start = performance.now();
    afterPaint(() => {
      this.frames = [...this.frames.slice(-3), performance.now() - start];
    });
    this.apply(changes);
    this.typing = true;
  }

  /** One slow frame is no pattern: a first key runs cold code. */
  private isSlow(): boolean {
    const slowFrames = this.frames.filter((time) => time > SLOW_FRAME_MS);
    return this.costs.compute + this.costs.draw >= SLOW_SCRIPT_MS || slowFrames.length > 1;
  }
}
