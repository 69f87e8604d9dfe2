// How both SimHash labs print their numbers and their errors.
import type { simhashMessages } from '#lab/simhash';

export const hexOf = (bits: bigint): string => bits.toString(16).padStart(16, '0');

/** Up to two decimals, with a real minus sign. */
export const formatWeight = (weight: number): string => String(Number(weight.toFixed(2))).replace('-', '−');

export const signed = (weight: number): string => `${weight > 0 ? '+' : ''}${formatWeight(weight)}`;

export const chineseErrors: typeof simhashMessages = {
  NO_FEATURES: () => '无法提取特征：至少需要一个文字或数字',
  NO_WEIGHT: () => '至少需要一个权重大于 0 的特征',
  LONE_SURROGATE: () => '字符串含有不成对的代理码元，无法按 UTF-8 保存',
  NOT_AN_INDEX: () => '这些字节不是保存的索引',
  UNKNOWN_INDEX_VERSION: (known, got) => `只能读取版本 ${known} 的索引，而不是版本 ${got}`,
  DAMAGED_INDEX: () => '保存的索引不完整或已被改动',
};
