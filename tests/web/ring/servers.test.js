import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readServers } from '../../../web/labs/ring/servers.ts';

const read = (text) => readServers(text, 'servers');
const server = (name, weight = 1, down = false) => ({ name, weight, down });

describe('a list', () => {
  test.each([
    'A, B*2, C down',
    '\ufeffA  \r\n\r\nB weight=2\r\nC down # failed\r\n',
    '｛Ａ、Ｂ×２；Ｃ　down｝',
    '["A", "B*2", "C", down]',
  ])('%j', (text) => {
    expect(read(text)).toEqual({
      nodes: [server('A'), server('B', 2), server('C', 1, true)],
      isNginx: false,
    });
  });

  test('ports and weights stay apart', () => {
    expect(read('a:11211:3 [::1]:80 ::1 b:80').nodes).toEqual([
      server('a:11211', 3),
      server('[::1]:80'),
      server('::1'),
      server('b:80'),
    ]);
    expect(read('1, 2').nodes).toEqual([server('1'), server('2')]);
  });

  test.each([
    ['', 'NO_SERVERS'],
    ['a, a', 'DUPLICATE_NODE'],
    ['10.0.0.1 11211', 'STRAY_WORD'],
    ['weight=2 a', 'STRAY_WORD'],
    ['a weight = 2', 'STRAY_WORD'],
    ['a max_fails=3', 'STRAY_WORD'],
    ['a*0', 'OUT_OF_RANGE'],
  ])('%j is refused', (text, code) => expect(() => read(text)).toRefuse(code, 'servers'));
});

describe('an upstream block', () => {
  test('as it stands in a file', () => {
    const file = `http {
      # upstream old { server gone; }
      log_format main 'upstream x { $remote_addr; }';
      upstream backend{
        zone backend 64k; keepalive 32;
        hash \${host}$request_uri consistent; # it's sticky
        server a.example:80 weight=5 max_fails=3 fail_timeout=30s;
        server "unix:/run/a b.sock"
          down;
        server spare backup;
      }
      server { listen 80; location / { proxy_pass http://backend; } }
    }`;
    expect(read(file)).toEqual({
      nodes: [server('a.example:80', 5), server('unix:/run/a b.sock', 1, true)],
      method: 'nginx-consistent',
      isNginx: true,
    });
  });

  test.each([
    ['server a;', undefined],
    ['upstream u { server a; }', 'round robin'],
    ['upstream u { ip_hash; server a; }', 'ip_hash'],
    ['hash consistent; server a;', 'nginx'],
  ])('%s balances by %s', (text, method) => expect(read(text).method).toBe(method));

  test.each([
    ['upstream u { server a;', 'NOT_CLOSED'],
    ['upstream u { server a; } upstream v { server b; }', 'SEVERAL_UPSTREAMS'],
    ['upstream u { include more.conf; server a; }', 'SERVERS_ELSEWHERE'],
    ['upstream u { }', 'NO_SERVERS'],
    ['server a; sever b;', 'NOT_UNDERSTOOD'],
    ['server a weight=0;', 'NOT_UNDERSTOOD'],
    ['server a; hash $uri consistant;', 'NOT_UNDERSTOOD'],
    ['keepalive 8\nserver a;\nserver b;', 'NO_SEMICOLON'],
  ])('%j is refused', (text, code) => expect(() => read(text)).toRefuse(code, 'servers'));

  const name = fc.stringMatching(/^(\d{1,3}(\.\d{1,3}){3}|[a-z]{1,5}\.example|\[::\d\])(:\d{2,5})?$/);
  const servers = fc.uniqueArray(
    fc.record({ name, weight: fc.integer({ min: 1, max: 999 }), down: fc.boolean() }),
    {
      minLength: 1,
      selector: (node) => node.name,
    },
  );
  const lines = (nodes) =>
    nodes.map(
      ({ name, weight, down }) => `server ${name} weight=${weight} max_fails=2${down ? ' down' : ''};`,
    );

  test('layout and comments change nothing', () => {
    const gap = fc.constantFrom(' ', '\t', '  \r\n', '\r', '\n\n', '\u3000', ' # server x; } "\n');
    fc.assert(
      fc.property(servers, fc.infiniteStream(gap), fc.boolean(), (nodes, gaps, consistent) => {
        const block = `\ufeffupstream u { hash $uri${consistent ? ' consistent' : ''}; ${lines(nodes).join(' ')} }`;
        const method = consistent ? 'nginx-consistent' : 'nginx';
        expect(read(block.replaceAll(' ', () => gaps.next().value))).toEqual({
          nodes,
          method,
          isNginx: true,
        });
      }),
    );
  });

  test('a missing semicolon is named by its line', () => {
    fc.assert(
      fc.property(servers, fc.nat(), (nodes, pick) => {
        const broken = pick % nodes.length;
        const body = lines(nodes).map((line, i) => (i === broken ? line.slice(0, -1) : line));
        expect(() => read(`\nupstream u {\n${body.join('\n')}\n}`)).toThrow(
          `line ${broken + 3} does not end`,
        );
      }),
    );
  });

  test('any jumble of its words is read as distinct servers, or refused with a message', () => {
    const word = fc.constantFrom(
      ...'upstream server hash consistent down backup weight=2 weight= a b:80 { } ; # " \' \\ ${ \n'.split(
        ' ',
      ),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 30 }), fc.constantFrom('', ' '), (words, gap) => {
        let nodes;
        try {
          nodes = read(words.join(gap)).nodes;
        } catch (error) {
          expect(error).toMatchObject({ name: 'HashlabError', argument: 'servers' });
          return;
        }
        expect(new Set(nodes.map((node) => node.name)).size).toBe(nodes.length);
        expect(nodes.every(({ weight }) => weight > 0)).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});
