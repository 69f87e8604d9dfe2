// Real prose, from Debian packages that are downloaded into the build folder. None of it is part of this project.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildFolder } from '../../../wasm/build/compile.mjs';
import { findProgram, run, StepFailed } from '../../../wasm/build/run.mjs';

const DOCUMENT_LENGTH = 1000;

function unpack(name) {
  const folder = join(buildFolder, 'corpora', name);
  if (existsSync(join(folder, 'usr'))) return folder;
  if (!findProgram('apt-get')) throw new StepFailed('The quality benchmark gets its texts with apt-get.');
  mkdirSync(folder, { recursive: true });
  run('apt-get', ['download', '-qq', name], { cwd: folder });
  const archive = readdirSync(folder).find((file) => file.endsWith('.deb'));
  run('dpkg-deb', ['--extract', archive, '.'], { cwd: folder });
  return folder;
}

const htmlParagraphs = (page) =>
  [...page.matchAll(/<p>(.*?)<\/p>|<div\s+class="para">(.*?)<\/div>/gs)].map((found) =>
    (found[1] ?? found[2]).replace(/<[^>]*>|&\w+;/g, ''),
  );

// Chinese fortunes are coloured with terminal escapes, and end in a line that names their source.
const fortunes = (file) =>
  file.split(/^%$/m).map((fortune) => fortune.replace(/\p{Cc}\[[\d;]*m|^\W*--.*$/gmu, ''));

const hanShare = (text) => (text.match(/\p{sc=Han}/gu)?.length ?? 0) / text.length;
// Leaves out tables, listings, and paragraphs that are not translated.
const IS_PROSE = {
  English: (text) => text.replace(/[^a-z ]/gi, '').length > 0.9 * text.length,
  Chinese: (text) => hanShare(text) > 0.5,
};

const REFERENCE = 'usr/share/debian-reference';
const HANDBOOK = 'usr/share/doc/debian-handbook/html';
const FORTUNES = 'usr/share/games/fortunes';

export const corpora = [
  ['English', 'debian-reference-en', REFERENCE, /\.html$/, htmlParagraphs],
  ['English', 'debian-handbook', `${HANDBOOK}/en-US`, /\.html$/, htmlParagraphs],
  ['English', 'fortunes', FORTUNES, /^(literature|people|politics|science|wisdom|work)$/, fortunes],
  ['English', 'sqlite3-doc', 'usr/share/doc/sqlite3', /\.html$/, htmlParagraphs],
  ['English', 'debian-policy', 'usr/share/doc/debian-policy/policy.html', /^ch-.*\.html$/, htmlParagraphs],
  ['Chinese', 'debian-reference-zh-cn', REFERENCE, /\.html$/, htmlParagraphs],
  ['Chinese', 'debian-handbook', `${HANDBOOK}/zh-CN`, /\.html$/, htmlParagraphs],
  ['Chinese', 'fortunes-zh', FORTUNES, /^(tang300|song100)$/, fortunes],
].map(([language, name, path, pattern, split]) => ({
  language,
  name,
  /** The corpus cut into documents that do not overlap. A paragraph that is repeated is kept once. */
  documents() {
    const folder = join(unpack(name), path);
    const paragraphs = readdirSync(folder)
      .filter((file) => pattern.test(file))
      .sort()
      .flatMap((file) => split(readFileSync(join(folder, file), 'utf8')))
      .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
      .filter(IS_PROSE[language]);
    return [...new Set(paragraphs)].join(' ').match(new RegExp(`.{${DOCUMENT_LENGTH}}`, 'gu'));
  },
}));
