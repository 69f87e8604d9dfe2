// npm run bench -- --startup
// Importing the built package and making one topic's first call, each in a new Node process.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/build/run.mjs';

const RUNS = 15;
// Inside the repository, the name `hashlab` resolves through the package's own exports.
const file = join(root, 'build/startup.mjs');
const FIRST_CALLS = {
  md5: "md5('a')",
  sha256: "sha256('a')",
  blake3: "blake3('a')",
  MerkleTree: "new MerkleTree(['a']).root",
  HashTable: 'new HashTable({ size: 8 }).insert(1)',
  JavaHashMap: 'new JavaHashMap().put(1)',
  BloomFilter: "new BloomFilter({ capacity: 100 }).add('a')",
  Router: "new Router({ nodes: ['a', 'b'] }).route('a')",
  simhash: "simhash('a b')",
  geohash: 'geohash.encode(1, 2, 5)',
  geohashCover: 'geohashCover({ lat: 1, lon: 2, radiusMeters: 9 }, 5)',
};

export function benchStartup() {
  console.log('| First call | With the import, median |\n|---|---|');
  for (const [name, call] of Object.entries(FIRST_CALLS)) {
    const program = `const start = performance.now();
      const { ${name} } = await import('hashlab');
      ${call};
      const elapsed = performance.now() - start;
      console.log(String(elapsed));`;
    writeFileSync(file, program);
    const once = () => Number(execFileSync(process.execPath, [file]));
    const times = Array.from({ length: RUNS }, once).sort((a, b) => a - b);
    console.log(`| ${name} | ${times[RUNS >> 1].toFixed(1)} ms |`);
  }
}
