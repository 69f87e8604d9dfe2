// A dropped file of keys, which stands in for a lab's `keys` field until it is closed or the field changes.
import { html } from 'lit';
import { dropZone, type PickedFile } from '#ui/files.ts';
import { literal } from '#ui/format.ts';
import type { AnyLab } from '#ui/lab.ts';
import { readTextFile } from '#ui/parse/text-file.ts';

const MAX_BYTES = 200e6;

const en = {
  prompt: 'Drop a text file with one key a line, or',
  using: (name: string) => `The keys come from ${name}.`,
  close: 'Stop using it',
  unshared: 'The keys of the dropped file are not included.',
};
const zh: typeof en = {
  prompt: '把每行一个键的文本文件拖到这里，或',
  using: (name) => `正在使用 ${name} 中的键。`,
  close: '不再使用',
  unshared: '不包含拖入文件中的键。',
};

type Owner = Pick<AnyLab, 'createTask' | 'language' | 'shared'> & {
  state: { keys: string };
  set(changes: object): void;
};

export class KeyFile {
  private loaded: { name: string; text: string; replaces: string } | undefined;
  private readonly lab: Owner;
  private readonly reading;

  constructor(lab: Owner) {
    this.lab = lab;
    this.reading = lab.createTask();
  }

  /** The keys to compute with, and the file's name if they are its. */
  current(): { text: string; name?: string } {
    if (this.loaded?.replaces !== this.lab.state.keys) this.loaded = undefined;
    return this.loaded ?? { text: this.lab.state.keys };
  }

  /** Goes back to the field's keys, and stops reading a file that was just dropped. */
  forget(): void {
    this.reading.clear();
    this.loaded = undefined;
  }

  unshared(): string | undefined {
    return this.loaded && this.words.unshared;
  }

  view() {
    const { lab, loaded, words } = this;
    const close = () => {
      this.forget();
      lab.set({});
    };
    const receive = (files: Promise<PickedFile[]>) =>
      this.reading.start(async (job) => {
        const [picked] = await files;
        const text = picked && (await readTextFile(picked.file, 'keys', MAX_BYTES));
        if (!picked || job.signal.aborted) return;
        this.loaded = { name: picked.path, text, replaces: lab.state.keys };
        lab.set({});
      });
    return loaded
      ? html`<p class="row note">${words.using(loaded.name)} <button class="small" @click=${close}>${words.close}</button></p>`
      : html`${dropZone(lab.shared, { receive, prompt: words.prompt })}${this.reading.view()}`;
  }

  private get words() {
    return { en, zh }[this.lab.language];
  }
}

/** The lines of JavaScript that read such a file into `keys`. */
export const keysFromFile = (name: string): string =>
  `const { readFileSync } = await import('node:fs');\nconst keys = readFileSync(${literal(name)}, 'utf8').split(/[\\r\\n]+/).map((line) => line.trim()).filter(Boolean);`;
