import { simhash } from 'hashlab';
import { expect, test } from 'vitest';
import { collect, collectText, splitDocuments } from '../../../web/labs/duplicates/collection.ts';
import { clustersAsCsv } from '../../../web/labs/duplicates/csv.ts';
import { findPassages } from '../../../web/labs/duplicates/passages.ts';

const picked = (path, content) => ({ path, file: new File([content], path) });
const collectFiles = (...files) => collect({ text: '', separator: 'line', files }, () => {});

test.each(['\n', '\r\n', '\r'])(
  'documents are split alike with line ending %j, a BOM and stray spaces',
  (ending) => {
    const text = '\ufeff\none \ntwo\n \u3000\n\nthree\n'.replaceAll('\n', ending);
    expect(splitDocuments(text, 'line')).toEqual(['one', 'two', 'three']);
    expect(splitDocuments(text, 'blank-line')).toEqual(['one\ntwo', 'three']);
  },
);

test('files that cannot be used are set aside with their cause', async () => {
  const { documents, skipped } = await collectFiles(
    picked('saved.txt', '\ufeffone\r\ntwo\r\n'),
    picked('utf16.txt', Buffer.from('\ufeffone', 'utf16le')),
    picked('empty.txt', ''),
  );
  expect(documents).toMatchObject([{ name: 'saved.txt', fingerprint: simhash('one two') }]);
  expect(skipped.map(({ name, error }) => [name, error[0]])).toEqual([
    ['utf16.txt', 'NOT_UTF8'],
    ['empty.txt', 'NO_FEATURES'],
  ]);
});

test('one file alone is split into documents, and too many are refused', async () => {
  expect((await collectFiles(picked('all.txt', 'one\ntwo'))).documents).toHaveLength(2);
  expect(() => collectText('a\n'.repeat(50_001), 'line')).toRefuse('TOO_LARGE', 'documents');
});

test('passages are words or characters, and spacing is none', () => {
  expect(findPassages(['It takes six weeks.', 'It takes\r\neight weeks.'])).toEqual([
    { before: 'It takes ', removed: 'six ', added: 'eight ', after: 'weeks.' },
  ]);
  expect(findPassages(['用Redis做缓存', '用Redis当缓存'])).toEqual([
    { before: '用Redis', removed: '做', added: '当', after: '缓存' },
  ]);
  expect(findPassages(['\ufeff a  b\n', 'a b'])).toEqual([]);
  expect(findPassages(['a '.repeat(1500), 'b '.repeat(1500)])).toBeNull();
});

test('a spreadsheet formula stays text in the CSV', () => {
  const collection = collectText('=SUM(A1)\n+SUM(A1)', 'line');
  const csv = clustersAsCsv({ collection, clusters: [collection.visits] });
  expect(csv).toContain(`,#1,0,"'+SUM(A1)"`);
  expect(csv).toContain(`"'=SUM(A1)"`);
});

test.each(['＝SUM(A1)', '=1+1\n.txt'])('the file name %j stays text in the CSV', (name) => {
  const collection = collectText('one\none', 'line');
  collection.documents[0].name = name;
  expect(clustersAsCsv({ collection, clusters: [collection.visits] })).toContain(`1,"'${name}",0x`);
});
