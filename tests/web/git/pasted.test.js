import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeModel, defaults } from '../../../web/labs/git/model.ts';
import { readPasted } from '../../../web/labs/git/pasted.ts';
import { words } from '../../../web/labs/git/words.ts';
import { referenceCases } from '../../support/reference.js';

const commits = referenceCases('git_objects')
  .filter(({ type }) => type === 'commit')
  .flatMap(({ sha1, sha256 }) => [sha1, sha256]);
const idsOf = (pasted) => computeModel({ ...defaults, pasted }, words.en).readings.map(({ id }) => id);

const HEAD = `tree ${'a'.repeat(40)}\nauthor user1 <u@example.com> 1 +0000\ncommitter user1 <u@example.com> 1 +0000\n`;
const signature = (end = '') =>
  `gpgsig -----BEGIN PGP SIGNATURE-----\n \n c2ln\n -----END PGP SIGNATURE-----\n${end}`;

test('every recorded commit gets its id, also with CRLF and a BOM', () => {
  for (const { commit, commit_body: body } of commits) {
    expect(idsOf(body)).toContain(commit);
    expect(idsOf(body.replaceAll('\n', '\r'))).toContain(commit);
    expect(idsOf(`\ufeff${body.replaceAll('\n', '\r\n')}`)).toContain(commit);
  }
});

test('what a terminal does to a commit is undone', () => {
  const bodies = fc.constantFrom(
    `${HEAD}\nSubject\n\n indented\n`,
    `${HEAD}${signature()}\n indented subject\n`,
    `${HEAD}${signature(' \n')}\nAs GitHub signs\n`,
    `${HEAD}${signature()}\nQuoting\n\n -----END PGP SIGNATURE-----\n\nin a message\n`,
    `${HEAD}\n`,
  );
  const damages = fc.subarray([
    (text) => text.replace(/ +$/gm, ''),
    (text) => text.replace(/$/gm, '  '),
    (text) => `$ git cat-file commit HEAD\n${text}`,
    (text) => `\n${text}\n\n`,
    (text) => text.trimEnd(),
    (text) => text.replaceAll('\n', '\r\n'),
  ]);
  fc.assert(
    fc.property(bodies, damages, (body, changes) => {
      expect(readPasted(changes.reduce((text, change) => change(text), body)).tidied).toBe(body);
    }),
    { numRuns: 500 },
  );
});

test('a clean commit has one reading; one with no final newline has both', () => {
  expect(readPasted(`${HEAD}\nSubject\n`).asPasted).toBeUndefined();
  const body = `${HEAD}${signature(' \n')}\nMerge`;
  expect(readPasted(body.replace(/ +$/gm, ''))).toMatchObject({ tidied: `${body}\n`, asPasted: body });
});

test.each([
  [`commit ${'a'.repeat(40)}\nAuthor: user1`, 'gitLog'],
  [`commit ${'a'.repeat(40)}\n${HEAD}\n    Indented by --pretty=raw\n`, 'gitLog'],
  ['hello', 'notACommit'],
  [HEAD.replace(/committer.*/s, ''), 'cutShort'],
  [`${HEAD}gpgsig -----BEGIN PGP SIGNATURE-----\n \n c2ln`, 'cutShort'],
  [`${HEAD}encoding GBK\n\n中文\n`, 'notUtf8'],
])('refuses %j', (text, fault) => expect(readPasted(text)).toBe(fault));
