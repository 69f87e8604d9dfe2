// npm run bench -- --quality: how many near-duplicates each scheme finds in real prose, and what else it finds.
import { seededRandom } from '../inputs.js';
import { corpora } from './corpora.mjs';
import { edits, sentencesOf } from './edits.mjs';

const THRESHOLD = 3;
const COPIES = 5;

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export async function quality() {
  const { hammingDistance, simhash } = await import('../../../dist/package/node/index.mjs');
  const columns = [
    'Corpus',
    'Documents',
    'Scheme',
    ...Object.keys(edits),
    'Unrelated pairs inside',
    'Nearest unrelated',
  ];
  const texts = corpora.map((corpus) => ({
    ...corpus,
    documents: corpus.documents().filter((text) => sentencesOf(text).length > 2),
  }));
  console.log(
    `Documents of 1,000 characters, ${COPIES} edited copies of each: the share within distance ${THRESHOLD}.\n`,
  );
  printRow(columns);
  printRow(columns.map(() => '---'));
  for (const { language, name, documents } of texts) {
    const random = seededRandom(documents.length);
    const farFrom = (i) => documents[(i + (documents.length >> 1)) % documents.length];
    const copiesByEdit = Object.values(edits).map((edit) =>
      documents.flatMap((text, i) => Array.from({ length: COPIES }, () => edit(text, random, farFrom(i)))),
    );
    for (const scheme of ['v1', 'python']) {
      const originals = simhash.many(documents, { scheme });
      const isFound = (copy, i) => hammingDistance(copy, originals[Math.floor(i / COPIES)]) <= THRESHOLD;
      const shares = copiesByEdit.map(
        (copies) => simhash.many(copies, { scheme }).filter(isFound).length / copies.length,
      );
      const unrelated = originals.flatMap((a, i) => originals.slice(0, i).map((b) => hammingDistance(a, b)));
      printRow([
        `${language}: ${name}`,
        documents.length,
        scheme,
        ...shares.map((share) => `${Math.round(100 * share)}%`),
        `${unrelated.filter((distance) => distance <= THRESHOLD).length} of ${unrelated.length.toLocaleString('en')}`,
        unrelated.reduce((a, b) => Math.min(a, b)),
      ]);
    }
  }
}
