// Files in, by drop or by picker, and files out. Nothing leaves the device.
import { html, nothing, type TemplateResult } from 'lit';
import type { SharedWords } from './words.ts';

export interface PickedFile {
  file: File;
  /** Relative to what was dropped or chosen, such as `photos/a.png`. */
  path: string;
}

async function* walk(entry: FileSystemEntry): AsyncGenerator<PickedFile> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    yield { file, path: entry.fullPath.slice(1) };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Each call gives only the next hundred entries.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return;
    for (const child of entries) yield* walk(child);
  }
}

async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  // The items are readable only until the first await.
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const picked: PickedFile[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) for await (const found of walk(entry)) picked.push(found);
    else if (file) picked.push({ file, path: file.name });
  }
  return picked;
}

export interface DropOptions {
  /** Gets a promise, since listing a folder takes a while and may fail: await it inside a task. */
  receive: (files: Promise<PickedFile[]>) => void;
  /** Takes several files, and folders. */
  many?: boolean;
  /** Replaces "Drop files here, or". */
  prompt?: string;
}

export function dropZone(words: SharedWords, { receive, many = false, prompt }: DropOptions): TemplateResult {
  const hover = (event: DragEvent) => {
    event.preventDefault();
    (event.currentTarget as HTMLElement).classList.toggle('over', event.type === 'dragover');
  };
  const drop = (event: DragEvent) => {
    hover(event);
    if (event.dataTransfer?.types.includes('Files')) receive(droppedFiles(event.dataTransfer));
  };
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const picked = [...(input.files ?? [])].map((file) => ({
      file,
      path: file.webkitRelativePath || file.name,
    }));
    // So that choosing the same file again is a change too.
    input.value = '';
    if (picked.length > 0) receive(Promise.resolve(picked));
  };
  const picker = (label: string, folder: boolean) => html`<label class="button">${label}
    <input class="unseen" type="file" ?multiple=${many} ?webkitdirectory=${folder} @change=${choose}></label>`;
  return html`<div class="drop" @dragover=${hover} @dragleave=${hover} @drop=${drop}>
    <span>${prompt ?? (many ? words.dropFiles : words.dropFile)}</span>
    ${picker(many ? words.chooseFiles : words.chooseFile, false)} ${many ? picker(words.chooseFolder, true) : nothing}
  </div>`;
}

export function saveFile(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
