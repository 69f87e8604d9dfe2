import { createHash } from 'node:crypto';
import { md5, sha256 } from 'hashlab';
import { expect, test } from 'vitest';
import { hashFiles } from '../../../web/labs/checksum/hash-files.ts';
import { parseChecksumList } from '../../../web/labs/checksum/list.ts';
import { planChecks } from '../../../web/labs/checksum/plan.ts';
import { buildReport } from '../../../web/labs/checksum/report.ts';

const sum = (text, algorithm = 'sha256') => createHash(algorithm).update(text).digest('hex');

async function check(contents, entries, chosen = sha256) {
  const picked = Object.entries(contents).map(([path, content]) => ({
    path,
    file: content instanceof File ? content : new File([content], path),
  }));
  const plan = planChecks(
    picked,
    typeof entries === 'string' ? parseChecksumList(entries).entries : entries,
    chosen,
  );
  const orders = plan.files.map(({ file, digests }) => ({
    file,
    algorithms: digests.map(({ algorithm }) => algorithm),
  }));
  const readings = [];
  readings.push(
    ...(await hashFiles(orders, (_share, partial) => readings.push(...partial.readings))).readings,
  );
  const report = buildReport(plan, (file) => readings[orders.findIndex((order) => order.file === file)]);
  const verdicts = Object.fromEntries(report.rows.map(({ path, verdict }) => [path, verdict]));
  return { ...report, verdicts, missing: report.missing.map(({ name, hash }) => name ?? hash) };
}

test('each file gets its verdict, and absent ones are named', async () => {
  const list = [
    `${sum('a')}  ./a`,
    `MD5 (b) = ${sum('b', 'md5')}`,
    `${sum('c')}  c`,
    `${sum('gone')}  gone`,
  ].join('\n');
  const { verdicts, missing } = await check({ a: 'a', b: 'B', 'c (1)': 'c', d: 'd' }, list);
  expect(verdicts).toEqual({ a: 'match', b: 'mismatch', 'c (1)': 'renamed', d: 'unlisted' });
  expect(missing).toEqual(['gone']);
});

test.each([
  ['release/sub/a.iso', 'sub/a.iso'],
  ['release/sub/a.iso', './release/sub/a.iso'],
  ['release/sub/a.iso', '.\\sub\\a.iso'],
  ['a.iso', '/home/user1/dist/a.iso'],
  ['a.iso', 'a.iso  '],
  ['cafe\u0301', 'caf\u00e9'],
  ['__proto__', '__proto__'],
])('%s is the file that a list calls %j', async (path, name) => {
  expect((await check({ [path]: 'a' }, `${sum('a')}  ${name}`)).verdicts).toEqual({ [path]: 'match' });
  expect((await check({ [path]: 'b' }, `${sum('a')}  ${name}`)).verdicts).toEqual({ [path]: 'mismatch' });
});

test('swapped files, or one failed line of two, do not match', async () => {
  expect((await check({ a: '2', b: '1' }, `${sum('1')}  a\n${sum('2')}  b`)).counts.mismatch).toBe(2);
  expect((await check({ a: '1' }, `${sum('1', 'md5')}  a\n${sum('2')}  a`)).verdicts).toEqual({
    a: 'mismatch',
  });
});

test('a list speaks of its own folder', async () => {
  const entries = ['x/', 'y/'].map((folder) => ({ hash: sum('1'), name: 'a', folder }));
  expect((await check({ 'x/a': '1', 'y/a': '2' }, entries)).verdicts).toEqual({
    'x/a': 'match',
    'y/a': 'mismatch',
  });
});

test('a hash on its own finds its algorithm and its file', async () => {
  expect((await check({ a: 'a', b: 'b' }, sum('b', 'sha1'))).verdicts).toEqual({ a: 'unlisted', b: 'match' });
  expect(await check({ a: 'a' }, sum('b', 'sha512'))).toMatchObject({
    verdicts: { a: 'mismatch' },
    missing: [],
  });
  expect((await check({ c: 'c' }, '06B9DF6F')).verdicts).toEqual({ c: 'match' });
});

test('copies are grouped by SHA-256 whatever the chosen digest, the most wasteful first', async () => {
  const { copies } = await check(
    { a: 'xx', b: 'xy', c: 'xx', d: 'long', e: 'long', f: 'long', g: '', h: '' },
    '',
    md5,
  );
  expect(copies).toEqual([
    { paths: ['d', 'e', 'f'], size: 4, wasted: 8 },
    { paths: ['a', 'c'], size: 2, wasted: 2 },
  ]);
});

test('a file that cannot be read is no match, and does not stop the others', async () => {
  // It has fewer bytes than it had when it was chosen.
  const gone = Object.defineProperty(new File([], 'gone'), 'size', { value: 1 });
  const { verdicts } = await check({ gone, b: 'b' }, `${sum('')}  gone\n${sum('b')}  b`);
  expect(verdicts).toEqual({ gone: 'unreadable', b: 'match' });
});
