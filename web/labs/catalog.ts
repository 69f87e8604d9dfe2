// Every lab, in the order of the course. `hashlab-<name>` loads `<name>/lab.ts`.
interface Names {
  en: string;
  zh: string;
}

export interface Entry extends Names {
  name: string;
}

export interface Group extends Names {
  labs: Entry[];
}

const lab = (name: string, en: string, zh: string): Entry => ({ name, en, zh });

export const groups: Group[] = [
  {
    en: 'Digests',
    zh: '摘要',
    labs: [
      lab('digest', 'Hash text', '计算摘要'),
      lab('avalanche', 'Avalanche', '雪崩效应'),
      lab('rounds', 'Inside the rounds', '逐轮运算'),
      lab('collisions', 'Collisions', '碰撞与生日攻击'),
      lab('passwords', 'Passwords', '口令存储'),
      lab('race', 'Speed race', '速度比拼'),
    ],
  },
  {
    en: 'Integrity',
    zh: '完整性',
    labs: [
      lab('checksum', 'File checksums', '文件校验'),
      lab('git', 'Git object ids', 'Git 对象 ID'),
      lab('merkle', 'Merkle trees', '默克尔树'),
    ],
  },
  {
    en: 'Tables',
    zh: '哈希表',
    labs: [
      lab('table', 'Hash tables', '处理冲突'),
      lab('lookup', 'Look-up cost', '查找效率'),
      lab('java-map', 'Java’s HashMap', 'Java HashMap'),
      lab('rehash', 'Redis rehashing', '渐进式 rehash'),
      lab('segments', 'Locks and segments', '分段锁'),
    ],
  },
  {
    en: 'Routing',
    zh: '路由',
    labs: [
      lab('ring', 'Consistent hashing', '一致性哈希'),
      lab('sharding', 'Resizing a cluster', '分片与扩容'),
      lab('route', 'Where a key goes', '键的去向'),
    ],
  },
  {
    en: 'Bloom filters',
    zh: '布隆过滤器',
    labs: [
      lab('bloom', 'Bits and false positives', '位数组与误判'),
      lab('bloom-sizer', 'Size a filter', '参数计算'),
      lab('bloom-console', 'RedisBloom console', 'RedisBloom 控制台'),
      lab('cache-shield', 'Shield a database', '防止缓存穿透'),
    ],
  },
  {
    en: 'Similarity',
    zh: '相似度',
    labs: [lab('simhash', 'SimHash', 'SimHash'), lab('duplicates', 'Near-duplicates', '近似去重')],
  },
  {
    en: 'Geohash',
    zh: 'Geohash',
    labs: [lab('geohash', 'Cells on a map', '地图上的格子'), lab('nearby', 'Who is near me?', '附近的人')],
  },
];

export const labs: Entry[] = groups.flatMap((group) => group.labs);
