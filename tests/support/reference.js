import { readFileSync } from 'node:fs';

/** Answers recorded from a real system. The file's `source` says how. */
export const referenceCases = (name) =>
  JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), 'utf8')).cases;
