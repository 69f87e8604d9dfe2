import type { bloomLabMessages } from '#lab/bloom';

export const chineseErrors: typeof bloomLabMessages = {
  FILTER_TOO_LARGE: (bits, limit) => `这个过滤器需要 ${bits} 位，超过了 ${limit} 位的上限`,
  TOO_FEW_BITS: () => '位数太少，满足不了其余几项：请增加位数，或将其中一项留空',
};
