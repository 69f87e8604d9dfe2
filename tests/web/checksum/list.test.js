import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLine, parseChecksumList } from '../../../web/labs/checksum/list.ts';
import { looksLikeList, readListFile } from '../../../web/labs/checksum/list-files.ts';

const HASH = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
const plain = ({ entries }) => entries.map(({ hash, name, digest }) => [hash, name, digest?.algorithm]);
const wrapped = (text) =>
  `-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n${text}\n-----BEGIN PGP SIGNATURE-----\n\n${HASH}\n=AbCd\n-----END PGP SIGNATURE-----\n`;

test.each([
  [`${HASH}  a b.iso`, 'a b.iso'],
  [`${HASH} *a.iso`, 'a.iso'],
  [`${HASH}  *a.iso`, '*a.iso'],
  [`${HASH} a.iso`, 'a.iso'],
  [`${HASH}\ta.iso`, 'a.iso'],
  [`${HASH}\u3000中文.iso`, '中文.iso'],
  [`\ufeff  ${HASH.toUpperCase()}  ./a.iso\r\n`, './a.iso'],
  [`\\${HASH}  a\\nb\\\\n`, 'a\nb\\n'],
  [`${HASH}  dir\\new.iso`, 'dir\\new.iso'],
  [`SHA256 (a (1) = x.iso) = ${HASH} `, 'a (1) = x.iso', 'sha256'],
  [`\\SHA256 (a\\nb) = ${HASH}`, 'a\nb', 'sha256'],
  [`SHA2-256(a.iso)= ${HASH}`, 'a.iso', 'sha256'],
  [`SHA3-256(stdin)= ${HASH}`, undefined, 'sha3_256'],
  [`sha256:${HASH}`, undefined, 'sha256'],
  [`SHA-256： ${HASH}`, undefined, 'sha256'],
  [`${HASH}  -`, undefined],
  [`${HASH}  stdin`, 'stdin'],
  [` ${HASH}   `, undefined],
  [HASH.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]), undefined],
  [`# a.iso: 3 bytes\n\n; made today\n${HASH}  a.iso`, 'a.iso'],
  [wrapped(`- ${HASH}  a.iso`), 'a.iso'],
])('reads %j', (text, name, algorithm) => {
  const list = parseChecksumList(text);
  expect(plain(list)).toEqual([[HASH, name, algorithm]]);
  expect(list.skipped).toEqual([]);
});

test.each([
  `${HASH.slice(1)}  a.iso`,
  `${HASH}0  a.iso`,
  `MD5 (a.iso) = ${HASH}`,
  `constructor (a.iso) = ${HASH}`,
  '20240101 release notes',
  '<!DOCTYPE html>',
])('names the line that it cannot use: %s', (line) => {
  expect(parseChecksumList(`# title\n${line}`)).toMatchObject({ entries: [], skipped: [2] });
});

test('lines around a signed message do not count', () => {
  const list = parseChecksumList(`${HASH}  before\n${wrapped(`${HASH}  signed`)}${HASH}  after`);
  expect(list).toMatchObject({ entries: [{ name: 'signed' }], skipped: [1, 11], signed: true });
});

const hashes = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));
const names = fc
  .string({ unit: fc.constantFrom(...'ab1 *\\\n\r#()=-中😀\u2028'), minLength: 1 })
  .filter((name) => !/^-?$/.test(name.trim()));

test('a list reads back the same however it was saved', () => {
  const savings = fc.subarray([
    (text) => text.replace(/^\\?[\da-f]{64}/gm, (hash) => hash.toUpperCase()),
    (text) => text.replace(/([\da-f]{64}) {2}/gi, '$1 *'),
    (text) => text.replaceAll('\n', '\n\n# comment\n'),
    wrapped,
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => `\ufeff${text}`,
    (text) => text.replace(/\n$/, ''),
  ]);
  fc.assert(
    fc.property(fc.array(fc.tuple(hashes, names)), savings, (files, changes) => {
      const text = files.map(([hash, name]) => formatLine(hash, name)).join('');
      const list = parseChecksumList(changes.reduce((saved, change) => change(saved), text));
      expect(plain(list)).toEqual(files.map((file) => [...file, undefined]));
      expect(list.skipped).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test('every line of any text is an entry, a comment or a named skip', () => {
  const scraps = fc.constantFrom(
    HASH,
    'SHA256',
    ' ',
    ' (',
    ') = ',
    '*',
    '\\',
    '\n',
    ':',
    'x',
    '-',
    '0',
    '\0',
  );
  fc.assert(
    fc.property(fc.string({ unit: scraps, maxLength: 30 }), (text) => {
      const { entries, skipped } = parseChecksumList(text);
      expect(entries.length + skipped.length).toBe(text.split('\n').filter((line) => line.trim()).length);
      for (const { hash } of entries) expect(text).toContain(hash);
    }),
    { numRuns: 1000 },
  );
});

test('very long lines are dealt with', () => {
  for (const line of [
    'a'.repeat(1e6),
    `SHA256 (${') = aaaaaaaa'.repeat(1e5)}`,
    `SHA256${' '.repeat(1e6)}x`,
  ]) {
    expect(parseChecksumList(line).skipped).toEqual([1]);
  }
});

test('lists are known by their names, which may tell the algorithm', async () => {
  const picked = (path, text = '') => ({ path, file: new File([text], path) });
  const lists = [
    'SHA256SUMS',
    'v1/md5sum.txt',
    'a.iso.sha256',
    'SHASUMS256.txt.asc',
    'Fedora-41-CHECKSUM',
    'B2SUMS',
  ];
  const others = ['SHA256SUMS.gpg', 'checksum.py', 'sha256.txt', 'a/b/MD5SUMS'];
  expect([...lists, ...others].filter((path) => looksLikeList(picked(path)))).toEqual(lists);
  expect(plain(await readListFile(picked('B3SUMS', `${HASH}  a`)))).toEqual([[HASH, 'a', 'blake3']]);
  await expect(readListFile(picked('SHA256SUMS', Buffer.from(HASH, 'utf16le')))).rejects.toMatchObject({
    code: 'NOT_UTF8',
  });
});
