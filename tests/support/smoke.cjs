// One call into each wasm module, for any runtime. The answers come from RFCs, Python's hashlib and from the real systems.
module.exports = async function smoke(hashlab) {
  const { md5, sha256, geohash } = hashlab;
  const million = 'a'.repeat(1e6);
  const seen = new hashlab.BloomFilter({ capacity: 100, errorRate: 0.01 });
  seen.add('a');
  const table = new hashlab.HashTable({ size: 8, hash: 'k mod 7', strategy: 'linear' });
  table.insert(23);
  const map = new hashlab.JavaHashMap();
  for (const key of ['Aa', 'BB']) map.put(key);
  let refusal;
  try {
    md5(null);
  } catch (error) {
    refusal = error.name;
  }
  const millionSha256 = 'cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0';
  const answers = [
    [md5('中文'), 'a7bac2239fcdcb3a067903d8077c4a07'],
    [md5(new Uint8Array([120, 97, 98, 99]).subarray(1)), '900150983cd24fb0d6963f7d28e17f72'],
    [md5.many(Array(40).fill('abc'))[39], '900150983cd24fb0d6963f7d28e17f72'],
    [sha256(million), millionSha256],
    [(await hashlab.hashStream(new Blob([million]), [sha256]))[0], millionSha256],
    [hashlab.sha3_256(million), '5c8875ae474a3634ba4fd55ec85bffd661f32aca75c6d699d0cdcb6c115891c1'],
    [
      hashlab.hmac(hashlab.sha3_256, 'key', million),
      '0ab55227f0187a07567de979d59e451d3dccb3ef2f89348a97012c99a9e5b2eb',
    ],
    [md5('é中😀'.repeat(40)), 'b0a03a0c51f09d82097f6e946a49d636'],
    [md5(`${'é'.repeat(60)}\ud83d`), '6dece777250ff10bafcc2bc691634b6e'],
    [md5('é'.repeat(60)), '45698e682c350ba8a3844fb8efbab899'],
    [hashlab.crc32('c'), '06b9df6f'],
    [hashlab.gitObjectId('blob', 'hello\n'), 'ce013625030ba8dba906f756967f9e9ca394464a'],
    [
      new hashlab.MerkleTree(['a', 'b', 'c']).root,
      '36642e73c2540ab121e3a6bf9545b0a24982cd830eb13d3cd19de3ce6c021ec1',
    ],
    [table.insert(2).slot, 3],
    [map.buckets()[0].join(), 'Aa,BB'],
    [hashlab.BloomFilter.fromBytes(seen.toBytes()).has('a'), true],
    [hashlab.redisSlot('foo'), 12182],
    [hashlab.simhash('a', { scheme: 'python' }).toString(16), '31c399e269772661'],
    [geohash.encode(42.6, -5.6, 5), 'ezs42'],
    [hashlab.geohashCover({ south: 10, north: 11, west: 179, east: -179 }, 2).sort().join(), '81,xc'],
    [refusal, 'HashlabError'],
  ];
  const wrong = answers.filter(([actual, expected]) => actual !== expected);
  return wrong.length === 0 ? 'every answer is right' : JSON.stringify(wrong);
};
