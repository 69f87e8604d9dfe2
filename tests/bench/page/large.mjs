// Large inputs, most of them the largest that a lab takes or computes without a worker. `field` is the one typed in.
const range = (count, item) => Array.from({ length: count }, (_, i) => item(i + 1));
const scattered = (i) => (Math.imul(i, 0x9e3779b1) >>> 7) % 10_000;
const numbers = (count) => range(count, scattered).join(', ');
const names = (count, separator = ', ') => range(count, (i) => `user${i}`).join(separator);
const prose = (length, from = 0) =>
  range(length, (i) => scattered(from + i).toString(36))
    .join(' ')
    .slice(0, length);

const ALL_STRATEGIES = 'chaining,chaining-head,linear,quadratic,alternating,double,custom';
const table = (size, keys, strategies) => ({
  lab: 'table',
  label: `${size} slots, ${keys} keys, ${strategies.split(',').length} strategies`,
  field: 'keys',
  inputs: { size: String(size), hash: `k mod ${size}`, keys: numbers(keys), strategies },
});
const large = (lab, label, field, inputs) => ({ lab, label, field, inputs });

export const largeInputs = [
  large('digest', '20 kB, every digest', 'text', { text: prose(20_000), algorithm: 'all' }),
  large('avalanche', '2 kB twice', 'a', { a: prose(2000), b: prose(2000, 1) }),
  large('rounds', 'four blocks of SHA-256', 'a', { a: prose(247), b: prose(247, 1), algorithm: 'sha256' }),
  large('passwords', '256 characters', 'password', { password: prose(256) }),
  large('checksum', 'a list of 500 files', 'list', {
    list: range(500, (i) => `${String(i).padStart(64, '0')}  file${i}`).join('\n'),
  }),
  large('git', 'a file of 2 kB', 'file1', { file1: prose(2000), object: 'blob1' }),
  large('merkle', '1,000 pieces', 'text', { text: prose(1000), pieceSize: '1', corrupt: '3, 500, 900' }),
  table(256, 190, 'chaining,linear'),
  table(256, 190, ALL_STRATEGIES),
  table(1024, 750, ALL_STRATEGIES),
  large('java-map', '200 keys, 512 buckets', 'keys', { keys: names(200) }),
  large('rehash', '300 operations', 'commands', { commands: 'add k1..k299 find k12' }),
  large('segments', '16 writers, 32 segments', 'seed', { writers: '16', segments: '32', seed: '12' }),
  large('ring', '50 servers, 500 nodes each, 100 keys', 'keys', {
    servers: range(50, (i) => `s${i}`).join(', '),
    virtualNodes: '500',
    keys: names(100),
  }),
  large('sharding', '1,000 servers, a million keys', 'to', { from: '999', to: '1000', keyCount: '1000000' }),
  large('route', '400 keys', 'keys', { keys: names(400, '\n') }),
  large('bloom', '64 bits, 6 hashes, 24 items', 'items', {
    bits: '64',
    hashes: '6',
    items: names(24),
    tests: numbers(24),
    deletes: names(12),
  }),
  large('bloom-console', '300 commands', undefined, {
    commands: ['BF.RESERVE f 0.01 2', ...range(299, (i) => `BF.ADD f user${i}`)].join('\n'),
  }),
  large('cache-shield', '50,000 keys', 'keys', { keys: '50000' }),
  large('simhash', '2,000 characters twice', 'a', { a: prose(1990), b: prose(1990, 1) }),
  large('duplicates', '200 documents', 'documents', {
    documents: range(200, (i) => prose(140, 50 * (i >> 1) + (i & 1))).join('\n'),
  }),
  large('geohash', '12 letters, with the curve', 'cell', { cell: 'wx4g0ec19x3d', curve: 'on' }),
  large('nearby', '10,000 people', 'point', { people: '10000' }),
];
