import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const textOf = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'))
    .join('\n');

const modules = Object.values(import.meta.glob('../../../wasm/src/*/errors.ts', { eager: true }));
const catalogs = modules.flatMap((module) =>
  Object.entries(module).filter(([name]) => name.endsWith('Messages')),
);
const codes = catalogs.flatMap(([, messages]) => Object.keys(messages));

// What only labs can meet has its messages in lab.ts.
const labSource = textOf('wasm/src', /lab\.ts$/);

test('every code that C++ reports has a message', () => {
  const source = textOf('core', /\.hpp$/) + textOf('wasm/bindings', /\.[ch]pp$/);
  const reported = [...source.matchAll(/"([A-Z]+(?:_[A-Z]+)+)"/g)].map(([, code]) => code);
  expect(reported).toContain('OUT_OF_MEMORY');
  expect(reported.filter((code) => !codes.includes(code) && !labSource.includes(`${code}:`))).toEqual([]);
});

test('every code means one thing, and is in the manual', () => {
  const manual = textOf('docs', /\.md$/);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
  expect(codes.filter((code) => !manual.includes(`| \`${code}\` |`))).toEqual([]);
});
