import { existsSync, readdirSync } from 'node:fs';

const folder = new URL('../../web/labs/', import.meta.url);

export const labNames = readdirSync(folder).filter((name) => existsSync(new URL(`${name}/lab.ts`, folder)));
