// A line cut into arguments as redis-cli cuts it. Arguments are bytes, since "\xff" need not be text.
const SPACE = /[ \t\n\v\f\r]*/y;
// A bare start, then at most one quoted part, which has to end the argument.
const ARGUMENT = /([^ \t\n\r"']*)(?:"((?:\\.|[^"\\])*)"|'((?:\\'|\\(?!')|[^'\\])*)')?(?=[ \t\n\v\f\r]|$)/sy;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', a: '\x07' };

const utf8 = new TextEncoder();

/** One character for each byte of the text's UTF-8. */
const asBytes = (text: string) =>
  text.replace(/\P{ASCII}/gu, (letter) => String.fromCharCode(...utf8.encode(letter)));

const unescapeDouble = (text: string) =>
  text.replace(/\\(?:x([\da-fA-F]{2})|(.))/gs, (_escape, hex, letter) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[letter] ?? letter),
  );

/** Undefined where a quote is left open, or is closed in the middle of an argument. */
export function splitLine(line: string): Uint8Array[] | undefined {
  const bytes = asBytes(line);
  const found: Uint8Array[] = [];
  for (let at = 0; ; at = ARGUMENT.lastIndex) {
    SPACE.lastIndex = at;
    SPACE.test(bytes);
    if (SPACE.lastIndex === bytes.length) return found;
    ARGUMENT.lastIndex = SPACE.lastIndex;
    const [matched, bare, double = '', single = ''] = ARGUMENT.exec(bytes) ?? [];
    if (matched === undefined) return undefined;
    const argument = bare + unescapeDouble(double) + single.replaceAll("\\'", "'");
    found.push(Uint8Array.from(argument, (letter) => letter.charCodeAt(0)));
  }
}
