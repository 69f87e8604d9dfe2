// Reads the output of `git cat-file commit` or `git cat-file tag`, after a trip through a terminal and a clipboard.

export type PasteFault = 'gitLog' | 'notACommit' | 'cutShort' | 'notUtf8';

export interface PastedObject {
  type: 'commit' | 'tag';
  algorithm: 'sha1' | 'sha256';
  /** With the whitespace that git itself writes. */
  tidied: string;
  /** Only where it differs: the text alone cannot tell which of the two the repository holds. */
  asPasted?: string;
}

const FIRST_LINE = /^[ \t]*(tree|object) ([\da-f]{64}|[\da-f]{40})[ \t]*(\r?)$/m;
const PERSON = String.raw`[^\n]*> -?\d+ [+-]\d+`;
const COMPLETE = {
  commit: new RegExp(String.raw`^tree \w+\n(parent [\da-f]+\n)*author ${PERSON}\ncommitter ${PERSON}\n`),
  tag: /^object \w+\ntype \w+\ntag [^\n]/,
};

/** A blank line in a signature or a merged tag is one space, which terminals drop. */
function tidyHeaders(lines: string[]): { headers: string[]; rest: string[] } | undefined {
  const headers: string[] = [];
  let inArmour = false;
  let justEnded = false;
  for (const [at, line] of lines.entries()) {
    // GitHub ends its signatures with such a line too.
    const continues = inArmour || (justEnded && lines[at + 1] === '');
    if (line === '' && !continues) return { headers, rest: lines.slice(at + 1) };
    justEnded = inArmour && line.startsWith(' -----END ');
    inArmour = (inArmour && !justEnded) || /^(gpgsig\S*|mergetag) /.test(line);
    headers.push(line || ' ');
  }
  return inArmour ? undefined : { headers, rest: [] };
}

/** Undefined where a signature has no end. */
function tidy(text: string): string | undefined {
  const lines = text.split('\n').map((line) => line.slice(0, trimmedLength(line)));
  const parts = tidyHeaders(lines);
  if (!parts) return undefined;
  const { headers, rest } = parts;
  const message = rest.slice(0, rest.findLastIndex(Boolean) + 1);
  return [...headers, '', ...message, ''].join('\n');
}

/** Only ASCII space counts to git. */
function trimmedLength(line: string): number {
  let { length } = line;
  while (length > 0 && ' \t\r'.includes(line[length - 1])) length--;
  return length;
}

export function readPasted(pasted: string): PastedObject | PasteFault {
  // With no LF at all, CR is what ends the lines.
  const clean = (pasted.includes('\n') ? pasted : pasted.replaceAll('\r', '\n')).replace(/^\ufeff/, '');
  const first = FIRST_LINE.exec(clean);
  if (/^commit [\da-f]{7}/m.test(clean.slice(0, first?.index))) return 'gitLog';
  if (!first) return 'notACommit';
  const [, keyword, id, carriageReturn] = first;
  // What comes before the first line is the prompt with the command.
  const fromFirst = clean.slice(first.index).trimStart();
  const text = carriageReturn ? fromFirst.replaceAll('\r\n', '\n') : fromFirst;
  const type = keyword === 'tree' ? 'commit' : 'tag';
  const tidied = tidy(text);
  if (!tidied || !COMPLETE[type].test(tidied)) return 'cutShort';
  const headers = tidied.slice(0, tidied.indexOf('\n\n'));
  if (/^encoding (?!utf-?8$)/im.test(headers) && /\P{ASCII}/u.test(text)) return 'notUtf8';
  const algorithm = id.length === 40 ? 'sha1' : 'sha256';
  // A signature that was repaired is no second reading, but the message as pasted still is.
  const asPasted = `${headers}\n\n${text
    .split('\n')
    .slice(headers.split('\n').length + 1)
    .join('\n')}`;
  return { type, algorithm, tidied, ...(asPasted === tidied ? {} : { asPasted }) };
}
