import { hammingDistance, SimHashIndex, simhash } from 'hashlab';
import jenkinsSource from 'simhash-js/Jenkins.js?raw';
import peerSource from 'simhash-js/SimHash.js?raw';
import { randomBytes, seededRandom } from '../inputs.js';

const MILLION = 1_000_000;

// simhash-js assigns to undeclared names, which throws once it is bundled into a module.
function runAsScript(source, required) {
  const module = { exports: {} };
  new Function('module', 'require', source)(module, () => required);
  return module.exports;
}

const peer = new (runAsScript(peerSource, runAsScript(jenkinsSource)).SimHash)();

const latinWord = (random) =>
  String.fromCharCode(...Array.from({ length: 2 + random() * 7 }, () => 97 + random() * 26));
const chineseWord = (random) =>
  String.fromCharCode(...Array.from({ length: 1 + random() * 2.5 }, () => 0x4e00 + random() * 3000));

/** Texts whose words follow Zipf's law, as those of prose do. */
function prose(count, length, makeWord = latinWord, space = ' ', stop = '. ') {
  const random = seededRandom(length);
  const vocabulary = Array.from({ length: 20_000 }, () => makeWord(random));
  return Array.from({ length: count }, () => {
    const parts = [];
    for (let size = 0; size < length; size += parts.at(-1).length) {
      parts.push(vocabulary[Math.floor(vocabulary.length ** random())] + (random() < 0.1 ? stop : space));
    }
    return parts.join('').slice(0, length);
  });
}

const randomFingerprints = (count, seed) => new BigUint64Array(randomBytes(8 * count, seed).buffer);

// simhash-js makes 32 bits from other features, so its answers differ.
const textRow = (name, makeTexts, { target, run = (texts) => texts.map((text) => simhash(text)) } = {}) => ({
  name,
  target,
  setup() {
    const texts = makeTexts();
    return {
      count: texts.length,
      unit: 'texts',
      agree: false,
      hashlab: () => run(texts),
      peers: { 'simhash-js': texts[0].length < MILLION && (() => texts.map((text) => peer.hash(text))) },
    };
  },
});

function filledIndex(fingerprints, maxDistance, idOf = (i) => i) {
  const index = new SimHashIndex({ maxDistance });
  for (let i = 0; i < fingerprints.length; i++) index.add(idOf(i), fingerprints[i]);
  return index;
}

function bitCount(word) {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A quick scan: no bigints, and the high half only where the low half is near. */
function scan(halves, query, maxDistance) {
  const [low, high] = new Int32Array(BigUint64Array.of(query).buffer);
  const matches = [];
  for (let i = 0; i < halves.length; i += 2) {
    const inLow = bitCount(halves[i] ^ low);
    if (inLow > maxDistance) continue;
    const distance = inLow + bitCount(halves[i + 1] ^ high);
    if (distance <= maxDistance) matches.push({ id: i / 2, distance });
  }
  return matches.sort((a, b) => a.distance - b.distance);
}

const nearRow = (size, maxDistance, target) => ({
  name: `SimHashIndex.near, k = ${maxDistance}, ${size.toLocaleString('en')} fingerprints`,
  target,
  setup() {
    const fingerprints = randomFingerprints(size, 1);
    const halves = new Int32Array(fingerprints.buffer);
    const index = filledIndex(fingerprints, maxDistance);
    // Each call asks new questions, so that the cache holds no answers.
    const ask = (search) => {
      let next = 0;
      return () => Array.from({ length: 10 }, () => search(fingerprints[next++ % size] ^ 0x100010001n));
    };
    return {
      count: 10,
      unit: 'queries',
      hashlab: ask((query) => index.near(query)),
      peers: { 'a scan': ask((query) => scan(halves, query, maxDistance)) },
      teardown: () => index.dispose(),
    };
  },
});

const indexRow = (name, work) => ({
  name: `SimHashIndex ${name}, 100,000 string ids`,
  setup() {
    const fingerprints = randomFingerprints(100_000, 2);
    const ids = Array.from(fingerprints, (_, i) => `document-${i}`);
    const fill = () => filledIndex(fingerprints, 3, (i) => ids[i]);
    const index = fill();
    return {
      count: ids.length,
      unit: 'ids',
      hashlab: () => work({ ids, index, fill }),
      teardown: () => index.dispose(),
    };
  },
});

export const rows = [
  textRow('simhash, 2 kB texts', () => prose(100, 2000), { target: 50 }),
  textRow('simhash.many, 2 kB texts', () => prose(100, 2000), { target: 50, run: simhash.many }),
  textRow('simhash, 2,000 Chinese characters', () => prose(50, 2000, chineseWord, '', '。')),
  textRow('simhash, 56 characters', () => prose(1000, 56)),
  textRow('simhash.many, 56 characters', () => prose(1000, 56), { run: simhash.many }),
  textRow('simhash, 20 kB texts', () => prose(10, 20_000)),
  textRow('simhash, one text of 16 MiB', () => prose(1, 2 ** 24)),
  textRow('simhash, Python scheme, 2 kB texts', () => prose(100, 2000), {
    run: (texts) => simhash.many(texts, { scheme: 'python' }),
  }),
  textRow('simhash.features, then ofFeatures, 2 kB texts', () => prose(100, 2000), {
    run: (texts) => texts.map((text) => simhash.ofFeatures(simhash.features(text))),
  }),
  {
    name: 'hammingDistance',
    setup() {
      const [query, ...others] = randomFingerprints(10_001, 3);
      const byText = (other) => (query ^ other).toString(2).replaceAll('0', '').length;
      return {
        count: others.length,
        unit: 'pairs',
        hashlab: () => others.map((other) => hammingDistance(query, other)),
        peers: { 'counting the 1s of toString(2)': () => others.map(byText) },
      };
    },
  },
  nearRow(MILLION, 3, 100),
  nearRow(MILLION, 7),
  nearRow(1000, 3),
  indexRow('add', ({ fill }) => fill().dispose()),
  indexRow('get', ({ ids, index }) => ids.map((id) => index.get(id))),
  indexRow('add and remove', ({ ids, fill }) => {
    const index = fill();
    for (const id of ids) index.remove(id);
    index.dispose();
  }),
  indexRow('toBytes and fromBytes', ({ index }) => SimHashIndex.fromBytes(index.toBytes()).dispose()),
];
