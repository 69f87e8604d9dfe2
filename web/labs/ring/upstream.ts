// Reads an nginx upstream block: alone, inside a whole configuration file, or as its bare lines.
import type { RouterNode } from 'hashlab';
import { describe } from '#lab/base';
import { readerError } from './errors.ts';

export type Server = Required<RouterNode>;

export interface Upstream {
  nodes: Server[];
  /** `nginx` or `nginx-consistent` for a hash directive, else the directive's own name. Bare lines may have none. */
  method?: string;
}

interface Token {
  text: string;
  line: number;
  /** Whether it is one of `;`, `{` and `}`, unquoted. */
  isMark: boolean;
}

// As in nginx, # and } count only at the start of a word, and ${name} is part of one.
const TOKEN = /\n|#[^\n]*|([;{}])|"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|((?:\$\{|\\.|[^\s;{])+)/gs;
const OTHER_METHODS = /^(ip_hash|least_conn|least_time|random|sticky|fair)$/;
const WITHOUT_EFFECT = /^(zone|keepalive\w*|ntlm|queue|resolver\w*|check\w*)$/;
const PARAMETER =
  /^(weight=[1-9]\d*|down|backup|resolve|(max_conns|max_fails|fail_timeout|slow_start|route)=.+)$/;

function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [whole, mark, double, single, word] of text.matchAll(TOKEN)) {
    const found = mark ?? double ?? single ?? word;
    if (found !== undefined) tokens.push({ text: found, line, isMark: mark !== undefined });
    line += whole.split('\n').length - 1;
  }
  return tokens;
}

const is = (token: Token | undefined, mark: string) => token?.isMark === true && token.text === mark;
const stray = (token: Token, field: string) =>
  readerError('NOT_UNDERSTOOD', field, token.line, describe(token.text));

/** The tokens inside the one upstream block, if there is any. */
function blockOf(tokens: Token[], field: string): Token[] | undefined {
  const starts = tokens.flatMap((token, i) =>
    token.text === 'upstream' && is(tokens[i + 2], '{') ? [i] : [],
  );
  if (starts.length === 0) return undefined;
  if (starts.length > 1) {
    const names = starts.slice(0, 5).map((i) => describe(tokens[i + 1].text));
    throw readerError('SEVERAL_UPSTREAMS', field, names.join(', '));
  }
  const end = tokens.findIndex((token, i) => i > starts[0] && is(token, '}'));
  if (end < 0) throw readerError('NOT_CLOSED', field);
  return tokens.slice(starts[0] + 3, end);
}

function* statementsOf(tokens: Token[], field: string): Generator<Token[]> {
  let words: Token[] = [];
  for (const token of tokens) {
    const last = words.at(-1);
    if (last && is(token, ';')) {
      yield words;
      words = [];
    } else if (token.isMark) {
      throw stray(token, field);
    } else if (last && last.line < token.line && /^(server|hash)$/.test(token.text)) {
      throw readerError('NO_SEMICOLON', field, last.line);
    } else {
      words.push(token);
    }
  }
  if (words.length > 0) throw readerError('NO_SEMICOLON', field, words[words.length - 1].line);
}

/** A backup server gives none, since no key reaches it while another is up. */
function serversOf([address, ...parameters]: Token[], field: string): Server[] {
  const unknown = parameters.find(({ text }) => !PARAMETER.test(text));
  if (unknown) throw stray(unknown, field);
  const given = parameters.map(({ text }) => text);
  if (given.includes('backup')) return [];
  const weight = given.findLast((text) => text.startsWith('weight='))?.split('=')[1] ?? 1;
  return [{ name: address.text, weight: Number(weight), down: given.includes('down') }];
}

export function readUpstream(text: string, field: string): Upstream {
  const tokens = tokenize(text);
  const block = blockOf(tokens, field);
  const upstream: Upstream = { nodes: [], method: block && 'round robin' };
  for (const [directive, ...values] of statementsOf(block ?? tokens, field)) {
    const name = directive.text;
    if (name === 'server' && values.length > 0) {
      upstream.nodes.push(...serversOf(values, field));
    } else if (name === 'hash' && values.length > 0) {
      const extra = values[values[1]?.text === 'consistent' ? 2 : 1];
      if (extra) throw stray(extra, field);
      upstream.method = values.length === 2 ? 'nginx-consistent' : 'nginx';
    } else if (OTHER_METHODS.test(name)) {
      upstream.method = name;
    } else if (name === 'include' || name === 'state') {
      throw readerError('SERVERS_ELSEWHERE', field, directive.line);
    } else if (!WITHOUT_EFFECT.test(name)) {
      throw stray(directive, field);
    }
  }
  return upstream;
}
