// Checksum lists as GNU coreutils, BSD, OpenSSL and download pages write them.
import { type Digest, digests } from 'hashlab';

export interface Entry {
  /** In lower case. */
  hash: string;
  /** Absent for a hash on its own. */
  name?: string;
  /** Present where the line names its algorithm. */
  digest?: Digest;
  /** Where the list lies, such as `release/`. Its names start from there. */
  folder?: string;
}

export interface ChecksumList {
  entries: Entry[];
  /** The numbers of the lines that are neither checksums, nor blank, nor comments. */
  skipped: number[];
  signed: boolean;
}

const HEX = '[\\da-fA-F０-９ａ-ｆＡ-Ｆ]{8,}';
const TAG = '[A-Za-z][\\w-]{1,12}';
// name and hash swap places in the BSD form, so each form names its parts.
const FORMS = [
  `(?<tag>${TAG}) ?\\((?<name>.*)\\) ?= ?(?<hash>${HEX})\\s*`,
  `(?<hash>${HEX})(?:\\s(?<name>.*))?`,
  `(?<tag>${TAG})(?:\\s*[:：=]\\s*|\\s+)(?<hash>${HEX})(?:\\s(?<name>.*))?`,
].map((form) => new RegExp(`^${form}$`, 's'));

const ALIASES: Record<string, string | undefined> = {
  ...{ sha2224: 'sha224', sha2256: 'sha256', sha2384: 'sha384', sha2512: 'sha512' },
  ...{ blake2b512: 'blake2b', b2: 'blake2b', b3: 'blake3', rmd160: 'ripemd160' },
};
const bare = (name: string) => name.toLowerCase().replace(/[-_]/g, '');
const BY_NAME = new Map(digests.map((digest) => [bare(digest.algorithm), digest]));

/** Takes SHA256, SHA2-256, BLAKE2b, RMD160 and the like. */
export function digestNamed(tag: string): Digest | undefined {
  const name = bare(tag);
  return BY_NAME.get(Object.hasOwn(ALIASES, name) ? (ALIASES[name] as string) : name);
}

/** What an unlabelled hash of this length usually is. The registry lists the usual ones first. */
export const usualDigest = (hash: string): Digest | undefined =>
  digests.find(({ size }) => 2 * size === hash.length);

const ESCAPES: Record<string, string | undefined> = { '\\\\': '\\', '\\n': '\n', '\\r': '\r' };

function readName(text: string | undefined, escaped: boolean, tagged: boolean): string | undefined {
  // After the first space comes a second one, or the star of binary mode.
  const name = tagged ? text : text?.replace(/^[ *]/, '');
  // Standard input has no name: OpenSSL calls it stdin, and coreutils a dash.
  if (!name || /^-?$/.test(name.trim()) || (tagged && name === 'stdin')) return undefined;
  return escaped ? name.replace(/\\./g, (found) => ESCAPES[found] ?? found) : name;
}

function readLine(line: string): Entry | undefined {
  const escaped = line.startsWith('\\');
  for (const form of FORMS) {
    const parts = form.exec(escaped ? line.slice(1) : line)?.groups;
    if (!parts) continue;
    const hash = parts.hash.normalize('NFKC').toLowerCase();
    const name = readName(parts.name, escaped, form === FORMS[0]);
    if (parts.tag === undefined) {
      // A short one before some text is more likely a date or a size.
      return usualDigest(hash) && (hash.length >= 32 || name === undefined) ? { hash, name } : undefined;
    }
    const digest = digestNamed(parts.tag);
    return digest && 2 * digest.size === hash.length ? { hash, name, digest } : undefined;
  }
  return undefined;
}

export function parseChecksumList(text: string): ChecksumList {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimStart());
  const signed = lines.some((line) => line.startsWith('-----BEGIN PGP SIGNED MESSAGE-----'));
  const list: ChecksumList = { entries: [], skipped: [], signed };
  // Anyone can add lines around a signed message, so those never count.
  let part: 'outside' | 'message' | 'signature' = signed ? 'outside' : 'message';
  for (const [at, line] of lines.entries()) {
    if (line.startsWith('-----BEGIN PGP SIGNED MESSAGE-----')) part = 'message';
    else if (line.startsWith('-----BEGIN PGP SIGNATURE-----')) part = 'signature';
    else if (line.startsWith('-----END PGP SIGNATURE-----')) part = signed ? 'outside' : 'message';
    else if (
      part !== 'signature' &&
      !/^(#|;|\/\/|$)/.test(line) &&
      !(signed && /^Hash: [\w, -]+$/.test(line))
    ) {
      const entry = part === 'message' && readLine(signed ? line.replace(/^- /, '') : line);
      if (entry) list.entries.push(entry);
      else list.skipped.push(at + 1);
    }
  }
  return list;
}

/** One line as `sha256sum` writes it. */
export function formatLine(hash: string, path: string): string {
  const name = path.replace(/[\\\n\r]/g, (found) => JSON.stringify(found).slice(1, -1));
  // A lone dash would mean standard input.
  return `${name === path ? '' : '\\'}${hash}  ${name === '-' ? './-' : name}\n`;
}
