const en = {
  title: 'Have I seen this URL before?',
  intro:
    'A crawler asks this of every link. An array must be searched from its start, while a hash table works out where to look. That holds as long as the table is not too full and the hash spreads the keys.',
  tryThis: 'Under “Good and bad hashes”, press Reseed and watch the attacker’s URLs scatter.',
  presets: {
    scan: 'Array against table',
    bucket: '2348275235354 mod 20',
    load: 'How full is too full?',
    spread: 'Good and bad hashes',
  },
  urls: 'URLs seen',
  number: 'The URL’s hash',
  buckets: 'Buckets',
  seed: 'Seed',
  reseed: 'Reseed',
  array: 'Array scan',
  table: 'Hash table',
  speedUp: 'The table is faster by',
  here: 'measured on this device',
  comparisons: (count: string) => `${count} comparisons a look-up`,
  comparisonsAxis: 'Comparisons a look-up',
  timeAxis: 'Time a look-up',
  scanResult: (urls: string, array: string, table: string) =>
    `Among ${urls} URLs a scan makes ${array} comparisons, and the chained table ${table}. Half of the look-ups are for a new URL. Both axes are logarithmic.`,
  scanned: (count: number) => `A scan opens ${count} ${count === 1 ? 'box' : 'boxes'} to get there`,
  jumped: 'A hash table opens one',
  bucketResult: (slot: number) =>
    `If the URL was seen, it is in bucket ${slot}. No other bucket needs a look.`,
  strategies: {
    chaining: 'Chaining',
    linear: 'Linear probing',
    quadratic: 'Quadratic probing',
    double: 'Double hashing',
  },
  loadAxis: 'Load factor α',
  probesAxis: { hit: 'Probes for a hit', miss: 'Probes for a miss' },
  searches: { hit: 'Hit', miss: 'Miss' },
  predicted: (value: string) => `formula ${value}`,
  loadLegend:
    'Dots are measured on tables of about 50,000 slots; dashes are the textbook formulas. At α = 0.9:',
  loadResult: (half: string, full: string) =>
    `With linear probing a miss takes ${half} probes in a half-full table, and ${full} at 90%, far off the chart. That is why tables grow before they fill.`,
  maps: { bad: 'A bad hash', good: 'A good hash', attacked: 'A good hash under attack' },
  badNote: 'The sum of the characters. Similar URLs have similar sums.',
  goodNote: (seed: number) => `MurmurHash3 with seed ${seed}, on the same URLs.`,
  attackedNote: (seed: number) => `The same hash, on URLs picked to collide under seed ${seed}.`,
  fullest: 'Fullest bucket',
  empty: 'Empty buckets',
  spreadLegend: (urls: string, buckets: number, crowded: number) =>
    `${urls} URLs in ${buckets} buckets. A larger square holds more; an orange one that fills its place holds over ${crowded}.`,
  seedKnown:
    'An attacker who knows the seed puts every key in one bucket, and the table is a list again. Press Reseed.',
  seedSecret:
    'Under a new seed the attacker’s URLs scatter. That is why Ruby and Python draw a new seed at each start, and their string hashes change from run to run. They use SipHash, which is made to withstand such attacks.',
};

const zh: typeof en = {
  title: '这个网址爬取过吗？',
  intro:
    '爬虫每遇到一个链接，都要回答这个问题。数组只能从头找起，哈希表却能直接算出它的位置。前提是表不太满，而且哈希函数分布均匀。',
  tryThis: '在“哈希函数的好坏”中点击“换种子”，看攻击者构造的网址如何散开。',
  presets: {
    scan: '数组与哈希表',
    bucket: en.presets.bucket,
    load: '多满算太满？',
    spread: '哈希函数的好坏',
  },
  urls: '已爬取的网址数',
  number: '网址的哈希值',
  buckets: '桶数',
  seed: '种子',
  reseed: '换种子',
  array: '顺序查找',
  table: '哈希表',
  speedUp: '哈希表的加速比',
  here: '在本机实测',
  comparisons: (count) => `每次查找比较 ${count} 次`,
  comparisonsAxis: '每次查找的比较次数',
  timeAxis: '每次查找的耗时',
  scanResult: (urls, array, table) =>
    `在 ${urls} 个网址中，顺序查找平均比较 ${array} 次，链地址法的哈希表只要 ${table} 次。一半的查找针对新网址。两轴均为对数刻度。`,
  scanned: (count) => `顺序查找要检查 ${count} 个位置`,
  jumped: '哈希表只检查 1 个',
  bucketResult: (slot) => `这个网址如果爬取过，一定在 ${slot} 号桶里，其他桶都不必检查。`,
  strategies: { chaining: '链地址法', linear: '线性探测', quadratic: '平方探测', double: '双散列' },
  loadAxis: '装填因子 α',
  probesAxis: { hit: '查找成功的平均查找长度', miss: '查找失败的平均查找长度' },
  searches: { hit: '成功', miss: '失败' },
  predicted: (value) => `理论值 ${value}`,
  loadLegend: '圆点是在表长约 50,000 的表上的实测值，虚线是理论值。α = 0.9 时：',
  loadResult: (half, full) =>
    `线性探测在表半满时，查找失败平均比较 ${half} 次；装到 90% 时是 ${full} 次，已远超图的范围。所以哈希表不等装满就要扩容。`,
  maps: { bad: '差的哈希函数', good: '好的哈希函数', attacked: '遭到攻击时' },
  badNote: '字符编码之和。相似的网址，和也相近。',
  goodNote: (seed) => `MurmurHash3，种子为 ${seed}，网址不变。`,
  attackedNote: (seed) => `函数不变，网址是针对种子 ${seed} 构造的。`,
  fullest: '最满的桶',
  empty: '空桶',
  spreadLegend: (urls, buckets, crowded) =>
    `${urls} 个网址放入 ${buckets} 个桶。方块越大，网址越多；占满格子的橙色方块表示超过 ${crowded} 个。`,
  seedKnown: '攻击者一旦知道种子，就能让所有键落入同一个桶，哈希表退化为链表。请点击“换种子”。',
  seedSecret:
    '换了种子，攻击者构造的网址就散开了。所以 Ruby 和 Python 每次启动都随机选取种子，字符串的哈希值每次运行都不同。它们用的是专为抵御这类攻击而设计的 SipHash。',
};

export type Words = typeof en;
export const words = { en, zh };
