// Filters go both ways between hashlab and the real Guava.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { GuavaBloomFilter } from 'hashlab';
import { beforeAll, expect, test } from 'vitest';
import { findProgram, installDebianPackages } from '../../wasm/build/run.mjs';

const GUAVA = '/usr/share/java/guava.jar';
const SIZES = [
  [0, 0.03],
  [1, 0.5],
  [300, 1e-12],
  [200_003, 0.001],
  ...fc.sample(
    fc.tuple(
      fc.integer({ min: 10, max: 5000 }),
      fc.integer({ min: 1, max: 6000 }).map((n) => n / 1e4),
    ),
    20,
  ),
];

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const digits = (answers) => answers.map(Number).join('');
const anyUnits = fc.array(fc.integer({ min: 0, max: 0xffff })).map((units) => String.fromCharCode(...units));

const KINDS = {
  string: {
    funnel: 'string',
    item: fc.oneof(fc.string({ maxLength: 120, size: 'max' }), fc.string({ unit: 'binary' }), anyUnits),
    encode: (text) => hex(Buffer.from(text, 'utf16le').swap16()),
  },
  bytes: { funnel: 'string', item: fc.uint8Array({ maxLength: 70, size: 'max' }), encode: hex },
  int: { funnel: 'int', item: fc.integer(), encode: String },
  long: { funnel: 'long', item: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), encode: String },
};

function askGuava(jobs) {
  const output = execFileSync('java', ['-cp', GUAVA, join(import.meta.dirname, 'GuavaPeer.java')], {
    input: jobs.map((fields) => fields.join('\t')).join('\n'),
    encoding: 'ascii',
    maxBuffer: 1 << 28,
  });
  return output.split('\n').map((line) => line.split('\t'));
}

beforeAll(() => {
  if (!findProgram('javac') || !existsSync(GUAVA))
    installDebianPackages('default-jdk-headless', 'libguava-java');
});

test.each(Object.keys(KINDS))('%s filters are the same in Java and here', (kind) => {
  const { funnel, item, encode } = KINDS[kind];
  const probes = fc.sample(item, 3000);
  const items = probes.slice(0, 1200);
  const ours = SIZES.map(([capacity, errorRate]) => {
    const filter = new GuavaBloomFilter({ capacity, errorRate, funnel });
    return { filter, puts: digits(filter.addMany(items)) };
  });
  const lists = [items, probes].map((list) => list.map(encode).join());
  const replies = askGuava(SIZES.map((size, i) => [kind, ...size, hex(ours[i].filter.toBytes()), ...lists]));

  for (const [i, { filter, puts }] of ours.entries()) {
    const [javaBytes, javaPuts, javaFindsInOurs] = replies[i];
    expect(hex(filter.toBytes())).toBe(javaBytes);
    expect(puts).toBe(javaPuts);
    expect(javaFindsInOurs.slice(0, items.length)).not.toContain('0');
    const fromJava = GuavaBloomFilter.fromBytes(Buffer.from(javaBytes, 'hex'), { funnel });
    expect(digits(probes.map((probe) => fromJava.has(probe)))).toBe(javaFindsInOurs);
  }
});
