import { blake2b, md5, sha1, sha256, sha512 } from 'hashlab';
import { expect, test } from 'vitest';
import { formatLine, parseChecksumList } from '../../web/labs/checksum/list.ts';
import { scratchFolder } from './scratch.js';

const NAMES = [
  'plain',
  'two  spaces ',
  ' leading',
  '*star',
  '#hash',
  'back\\slash',
  'new\nline',
  'return\r',
  '文档/😀.txt',
  'a) = b',
  '=1+1',
  '<b>',
];
const PROGRAMS = { md5sum: md5, sha1sum: sha1, sha256sum: sha256, sha512sum: sha512, b2sum: blake2b };

/** Each file holds its own name. */
function folderOf(names, program) {
  const folder = scratchFolder({ [program]: 'coreutils' });
  for (const name of names) folder.write(name, name);
  return folder;
}

test.each(Object.entries(PROGRAMS))('%s -c accepts a saved list, until a file changes', (program, digest) => {
  const names = [...NAMES, '-'];
  const folder = folderOf(names, program);
  folder.write('SUMS', names.map((name) => formatLine(digest(name), name)).join(''));
  const check = () => folder.run(program, ['--check', '--strict', 'SUMS']).toString();
  expect(check().match(/: OK$/gm)).toHaveLength(names.length);
  folder.write('new\nline', 'changed');
  expect(check).toThrow('did NOT match');
});

test.each(Object.entries(PROGRAMS))(
  'what %s writes is read back, in each of its forms',
  (program, digest) => {
    const folder = folderOf(NAMES, program);
    for (const form of ['--text', '--binary', '--tag']) {
      const { entries, skipped } = parseChecksumList(folder.run(program, [form, ...NAMES]).toString());
      expect(entries).toEqual(
        NAMES.map((name) => ({ name, hash: digest(name), digest: form === '--tag' ? digest : undefined })),
      );
      expect(skipped).toEqual([]);
    }
  },
);
