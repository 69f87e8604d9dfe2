import type { mapsMessages } from '#lab/maps';

export const chineseErrors: typeof mapsMessages = {
  BAD_LOAD_FACTOR: (got) => `装填因子应大于 0，如 0.75，而不是 ${got}`,
  BAD_SEED_LENGTH: (got) => `应恰好为 16 字节，而不是 ${got} 字节`,
  TOO_MANY_BUCKETS: (limit) => `哈希表需要的桶数超过了上限 ${limit}`,
};
