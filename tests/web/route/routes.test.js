import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { routesAsCsv } from '../../../web/labs/route/csv.ts';
import { routeKeys } from '../../../web/labs/route/routes.ts';
import { defaults, setupOf } from '../../../web/labs/route/setup.ts';
import { referenceCases } from '../../support/reference.js';

const request = (state, text) => ({ setup: setupOf({ ...defaults, ...state }), text });
const rowsOf = (state, text) => routeKeys(request(state, text)).rows;

test.each(referenceCases('nginx_upstream'))('a pasted block gives nginx’s answers: case %#', (recorded) => {
  const lines = recorded.servers.map(
    ({ server, weight, down }) => `server ${server} weight=${weight} ${down ? 'down' : ''};`,
  );
  const rows = rowsOf(
    { servers: `upstream u { ${recorded.directive}; ${lines.join('\n')} }` },
    recorded.keys.join('\n'),
  );
  for (const [i, { target, stages }] of rows.entries()) {
    expect(target).toBe(recorded.servers[recorded.server_index_for_key[i]].server);
    expect(stages.at(-1)).toMatchObject({ kind: 'server', value: target });
  }
});

test('a block that does not hash is refused', () => {
  expect(() => request({ servers: 'upstream u { least_conn; server a; }' }, 'key')).toRefuse(
    'NOT_HASHED',
    'servers',
  );
});

test('hash tags are marked, and CLUSTER NODES gives the owners', () => {
  const line = (id, port, flags, slots) =>
    `${id.repeat(40)} 10.0.0.1:${port}@1${port} ${flags} - 0 0 1 connected ${slots}`;
  const masters = [
    line('a', 7000, 'myself,master', '0-3872 3874 [5->-b]'),
    line('b', 7001, 'slave', ''),
    line('c', 7002, 'master', '3873'),
  ].join('\r\n');
  expect(
    rowsOf({ system: 'redis', masters }, '用户:{北京}:1\n{user1000}.followers\nfoo{}{bar}'),
  ).toMatchObject([
    { tagged: ['用户:{', '北京', '}:1'], slot: 3873, target: '10.0.0.1:7002' },
    { slot: 3443, target: '10.0.0.1:7000' },
    { tagged: undefined, slot: 8363, target: undefined },
  ]);
});

test('in the CSV, formulas stay text and every key has its row', () => {
  const keys = ['=1+1', '+1', '-1', '@a', '＝1', 'a,"b"', ...Array.from({ length: 100 }, (_, i) => `键${i}`)];
  const csv = routesAsCsv(request({ servers: 'server =cmd();' }, keys.join('\n')));
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data.map(({ key }) => key)).toEqual(keys.map((key, i) => (i < 5 ? `'${key}` : key)));
  expect(data[0].server).toBe("'=cmd()");
});
