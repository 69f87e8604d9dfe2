import type { tableMessages } from '#lab/table';

export const chineseErrors: typeof tableMessages = {
  FORMULA_SYNTAX: (position) =>
    `公式的第 ${position} 个字符无法识别：可用数字、k、m、+ - * / ^、mod 和括号，如 3k mod 7`,
  FORMULA_INCOMPLETE: () => '公式不完整，应形如 3k mod 7',
  FORMULA_NOT_WHOLE: (k) => `k = ${k} 时公式的值不是整数，请用 floor(…) 取整`,
  FORMULA_OVERFLOW: (k) => `k = ${k} 时公式中的数值超过了 2^127`,
  DIVISION_BY_ZERO: (k) => `k = ${k} 时公式中的除数为 0`,
  HOME_OUTSIDE_TABLE: (k, last) => `k = ${k} 的散列地址不在 0 到 ${last} 之内，请减小模数或加大表长`,
  HASH_IGNORES_SIZE: () => '要扩容，散列函数须以取模结尾，或用到表长 m',
  TABLE_FULL: (size) => `表已满，${size} 个位置都已占用`,
  PROBE_CYCLE: (free) => `探测序列陷入循环，探测不到其余 ${free} 个空位`,
  REHASH_CYCLE: (size) => `扩容到 ${size} 时探测序列陷入循环，请调低装填因子`,
  NO_FIRST_LETTER: () => '按首字母散列时，关键字须以 A 到 Z 开头',
};
