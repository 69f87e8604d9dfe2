// What every lab is: text inputs (the state) -> compute -> a plain model -> a picture of it at one step.
import { type RootPart, render } from 'lit';
import type { Messages } from '#lab/base';
import { bindInputs } from './attributes.ts';
import { explain, type Problem } from './errors.ts';
import { type Edit, Fields } from './fields.ts';
import { frameView } from './frame.ts';
import type { Home } from './host.ts';
import { Keystrokes } from './keystrokes.ts';
import { Player } from './player.ts';
import { sheetsFor } from './styles/sheets.ts';
import { languageAt, watchSurroundings } from './surroundings.ts';
import { type Job, Task } from './task.ts';
import { Toolbar } from './toolbar.ts';
import { type Dictionaries, type LabWords, type Language, type SharedWords, sharedWords } from './words.ts';

export interface Preset<State> {
  label: string;
  /** Applied over the defaults. */
  state: Partial<State>;
}

export type AnyLab = Lab<Record<string, string>, unknown, LabWords>;

// After computing for this long, the drawing gets a task of its own, so that the two do not block as one.
const LONG_COMPUTE_MS = 35;

const isOn = (flag: string | null) => flag !== null && !/^(off|false)$/i.test(flag);

export abstract class Lab<State extends Record<string, string>, Model, Words extends LabWords> {
  abstract readonly words: Dictionaries<Words>;
  /** Every input, as the text that a user would type. Each becomes an attribute, a property and part of a link. */
  abstract readonly defaults: State;
  /** Inputs that never enter a link, a snippet or an event. */
  readonly secrets: readonly string[] = [];
  /** The lab's own CSS: `import css from './lab.css?inline'`. */
  readonly styles: readonly string[] = [];
  /** The topic's error messages in Chinese, typed as `typeof topicMessages`. */
  readonly chineseErrors: Messages = {};

  /** Parses the state and calls the library. If it throws, the last good model stays on show. */
  abstract compute(state: State, job: Job): Model | Promise<Model>;
  abstract presets(): Preset<State>[];
  /** The few fields that stand above the picture. */
  abstract controls(): unknown;
  /** The main part: what `picture-only` shows and Save image saves, less anything marked `data-no-image`. */
  abstract picture(model: Model, step: number): unknown;
  /** The few lines of JavaScript that give the same result. End a line with `; // => value` to state a result. */
  abstract code(model: Model): string;
  /** Lesser fields, which stand under the picture so that a phone reaches it sooner. */
  settings?(): unknown;
  /** What follows the picture and the player. */
  details?(model: Model, step: number): unknown;
  /** The number of steps, for a lab that uses the player. */
  steps?(model: Model): number;
  /** The sentence under the picture, also spoken: the step's arithmetic, or else the result. */
  narrate?(model: Model, step: number): unknown;
  /** Says what a link or a snippet cannot carry just now, such as a dropped file. */
  unshared?(): string | undefined;
  /** Runs after each redraw, for a canvas or a map. */
  drawn?(): void;
  /** Frees what the lab holds when it leaves the page. If it comes back, `compute` runs again. */
  release?(): void;

  state!: State;
  model: Model | undefined;
  language: Language = 'en';
  /** The width in pixels inside the picture: draw SVG at this size, so that its text stays readable. */
  width = 640;
  /** Whether the lab is on screen. Anything that moves by itself must wait while it is not. */
  visible = false;
  pictureOnly = false;
  autoplay = false;
  /** Whether the reader has used the lab yet. */
  touched = false;
  problem: Problem | undefined;
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly fields: Fields<keyof State & string> = new Fields(this);
  readonly player = new Player(() => this.announce());
  readonly keystrokes = new Keystrokes((changes) => this.set(changes as Partial<State>));
  readonly toolbar: Toolbar;
  readonly computing = new Task(this);

  private readonly tasks = [this.computing];
  private wantedStep: number | undefined;
  private problemShown = false;
  private redrawQueued = false;
  private computedLong = false;
  private rendered: RootPart | undefined;
  private wake: (() => void)[] = [];
  private unwatch: (() => void) | undefined;

  constructor(host: HTMLElement, home: Home) {
    this.host = host;
    this.root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    this.toolbar = new Toolbar(this as AnyLab, home);
  }

  /** The lab's words in the reader's language. */
  get t(): Words {
    return this.words[this.language];
  }

  get shared(): SharedWords {
    return sharedWords[this.language];
  }

  /** The state without its secrets. */
  get publicState(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.state).filter(([name]) => !this.secrets.includes(name)));
  }

  /** Changes inputs as the user would, and computes again: at once, unless `compute` returns a promise. */
  set(changes: Partial<State>): void {
    this.keystrokes.flush();
    this.state = { ...this.state, ...changes };
    this.wantedStep = undefined;
    this.recompute();
    this.announce();
  }

  edit(name: keyof State & string, value: string, how: Edit = 'chosen'): void {
    if (how === 'chosen') {
      this.set({ [name]: value } as Partial<State>);
      return;
    }
    this.state = { ...this.state, [name]: value };
    if (how === 'composing') return;
    this.keystrokes.type(name, value);
    if (this.keystrokes.pending) this.markBusy();
  }

  applyPreset(preset: Preset<State>): void {
    this.set({ ...this.defaults, ...preset.state });
  }

  /** Work that a button or a dropped file starts. It is cancelled when the lab leaves the page. */
  createTask(): Task {
    const task = new Task(this);
    this.tasks.push(task);
    return task;
  }

  /** Call it after changing anything that the views read, other than the state. */
  redraw(): void {
    if (this.redrawQueued) return;
    this.redrawQueued = true;
    const draw = () => {
      this.redrawQueued = this.computedLong = false;
      if (this.unwatch) this.keystrokes.timed('draw', () => this.draw());
    };
    queueMicrotask(() => {
      if (!this.computedLong) return draw();
      this.markBusy();
      setTimeout(draw);
    });
  }

  explain(error: unknown): Problem {
    return explain(error, this.language, this.chineseErrors);
  }

  /** The field's error message. The frame shows an error that no control has taken. */
  takeError(field: string | undefined): string | undefined {
    if (this.problemShown || !this.problem || (field !== undefined && field !== this.problem.field))
      return undefined;
    this.problemShown = true;
    return this.problem.message;
  }

  whenVisible(): Promise<void> {
    return this.visible ? Promise.resolve() : new Promise((resolve) => this.wake.push(resolve));
  }

  setConnected(connected: boolean): void {
    if (connected === Boolean(this.unwatch)) return;
    if (connected) {
      this.connect();
      return;
    }
    this.keystrokes.flush();
    this.unwatch?.();
    this.unwatch = undefined;
    this.rendered?.setConnected(false);
    this.wantedStep ??= this.player.step < this.player.last ? this.player.step : undefined;
    for (const task of this.tasks) task.cancel();
    this.release?.();
  }

  private connect(): void {
    if (!this.state) {
      this.root.replaceChildren();
      this.root.adoptedStyleSheets = sheetsFor(this.styles);
      this.state = this.defaults;
      const names = [...Object.keys(this.defaults), 'step', 'autoplay', 'pictureOnly'];
      const read = (name: string) =>
        ({ ...this.state, step: this.player.step, autoplay: this.autoplay, pictureOnly: this.pictureOnly })[
          name
        ];
      this.receive(bindInputs(this.host, names, { read, write: (values) => this.receive(values) }));
    }
    this.language = languageAt(this.host);
    // The empty frame is drawn first, so that the first picture already has its real width.
    this.rendered = render(frameView(this as AnyLab, false), this.root);
    this.rendered.setConnected(true);
    const gauge = this.root.querySelector('.gauge') as HTMLElement;
    this.width = gauge.clientWidth || this.width;
    this.unwatch = watchSurroundings(this.host, gauge, {
      language: () => {
        if (this.language === languageAt(this.host)) return;
        this.language = languageAt(this.host);
        if (this.problem) this.recompute();
        this.redraw();
      },
      width: (pixels) => {
        if (pixels === 0 || Math.abs(pixels - this.width) < 1) return;
        this.width = Math.floor(pixels);
        this.redraw();
      },
      visible: (visible) => {
        this.visible = visible;
        this.player.setAwake(visible);
        if (visible) for (const resolve of this.wake.splice(0)) resolve();
        if (this.drawn) this.redraw();
      },
    });
    this.recompute();
  }

  /** Takes what the host page has set, as attributes or as properties. */
  private receive({ step, autoplay, pictureOnly, ...inputs }: Record<string, string | null>): void {
    this.keystrokes.flush();
    const changes = Object.entries(inputs).map(([name, value]) => [name, value ?? this.defaults[name]]);
    const changed = changes.some(([name, value]) => this.state[name] !== value);
    this.state = { ...this.state, ...Object.fromEntries(changes) };
    if (step !== undefined) this.wantedStep = step && /^\d+$/.test(step.trim()) ? Number(step) : undefined;
    if (autoplay !== undefined) this.autoplay = isOn(autoplay);
    if (pictureOnly !== undefined) this.pictureOnly = isOn(pictureOnly);
    if (!this.unwatch) return;
    if (changed) this.recompute();
    else if (step !== undefined || autoplay !== undefined) this.cue();
    this.redraw();
  }

  private markBusy(): void {
    this.root.querySelector('.frame')?.setAttribute('aria-busy', 'true');
  }

  private recompute(): void {
    const shown = this.model !== undefined;
    this.computedLong =
      this.keystrokes.timed('compute', () => this.startComputing()) > LONG_COMPUTE_MS && shown;
  }

  private startComputing(): void {
    const { state } = this;
    this.computing.start((job) => {
      const accept = (model: Model) => {
        if (job.signal.aborted) return;
        this.model = model;
        this.problem = undefined;
        this.cue();
      };
      const refuse = (error: unknown) => {
        if (!job.signal.aborted) this.problem = this.explain(error);
      };
      try {
        const model = this.compute(state, job);
        return model instanceof Promise ? model.then(accept, refuse) : accept(model);
      } catch (error) {
        return refuse(error);
      }
    });
  }

  /** Puts the player where the host asked. Autoplay is for the opening only, not for each of the reader's edits. */
  private cue(): void {
    if (this.model === undefined) return;
    this.player.load(this.steps?.(this.model) ?? 0);
    this.player.step = Math.min(this.wantedStep ?? this.player.last, this.player.last);
    if (this.autoplay && !this.touched) this.player.animateFrom(this.wantedStep ?? 0);
  }

  private announce(): void {
    this.keystrokes.typing = false;
    this.redraw();
    const detail = { state: this.publicState, step: this.player.step };
    this.host.dispatchEvent(new CustomEvent('hashlab-change', { detail, bubbles: true, composed: true }));
  }

  private draw(): void {
    this.problemShown = false;
    render(frameView(this as AnyLab, true), this.root);
    this.root.querySelector('details:has(.error)')?.setAttribute('open', '');
    this.drawn?.();
  }
}
