// Small files for the examples, so that the lab is drawn before anything is dropped.
import { sha256 } from 'hashlab';
import type { PickedFile } from '#ui/files.ts';
import { type Entry, formatLine } from './list.ts';

const SETUP = '#!/bin/sh\necho "Installing version 2.1"\n'.repeat(120);
const MANUAL = 'Unpack the archive, then run setup.sh.\n'.repeat(60);
const PHOTO = 'sand and sea '.repeat(3000);

const SAMPLES = {
  intact: { 'setup.sh': SETUP, 'manual.txt': MANUAL },
  altered: { 'setup.sh': SETUP.replace('2.1', '2.2'), 'manual.txt': MANUAL },
  copies: {
    'beach.jpg': PHOTO,
    'backup/IMG_0042.jpg': PHOTO,
    'beach (1).jpg': PHOTO,
    'dunes.jpg': PHOTO.replace('sea', 'sun'),
  },
  none: {},
};

export const SAMPLE_NAMES = Object.keys(SAMPLES) as (keyof typeof SAMPLES)[];

export const sampleList = Object.entries(SAMPLES.intact)
  .map(([path, text]) => formatLine(sha256(text), path))
  .join('');

export interface SampleFile extends PickedFile {
  text: string;
}

// Making a file is a call to the browser's main process: too slow to repeat for each keystroke.
const made: Partial<Record<keyof typeof SAMPLES, SampleFile[]>> = {};

export function sampleFiles(name: keyof typeof SAMPLES): SampleFile[] {
  made[name] ??= Object.entries(SAMPLES[name]).map(([path, text]) => ({
    path,
    text,
    file: new File([text], path),
  }));
  return made[name];
}

/** Whether a list speaks of these files. A reader's own hash must not be reported as failing on an example. */
export function isAbout(samples: readonly SampleFile[], entries: readonly Entry[]): boolean {
  const known = new Set(samples.flatMap(({ path, text }) => [path, sha256(text)]));
  return entries.some(({ name = '', hash }) => known.has(name) || known.has(hash));
}
