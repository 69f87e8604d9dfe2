// Turns whatever a lab throws into a message, in the reader's language, for one of its fields.
import { HashlabError } from 'hashlab';
import { type baseMessages, type Messages, renamed } from '#lab/base';
import type { inputMessages } from './parse/errors.ts';
import { type Language, sharedWords } from './words.ts';

/** A mistake that the lab has worded itself, from its dictionary. */
export class FieldError extends Error {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

/** Runs `read`, and shows any error of the library beside this field, whatever the argument is called there. */
export function blame<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof HashlabError)) throw error;
    throw renamed(error, field);
  }
}

const chinese: typeof baseMessages & typeof inputMessages = {
  INVALID_TYPE: (expected, got) => `类型不对：需要 ${expected}，得到的是 ${got}`,
  NOT_AN_INTEGER: (got) => `应为整数，而不是 ${got}`,
  OUT_OF_RANGE: (min, max, got) => `应在 ${min} 到 ${max} 之间，而不是 ${got}`,
  INVALID_CHOICE: (choices, got) => `应为 ${choices} 之一，而不是 ${got}`,
  UNKNOWN_OPTION: (known) => `没有这个选项，可用的选项有 ${known}`,
  TOO_LARGE: (limit, got) => `上限是 ${limit}，现在是 ${got}`,
  OUT_OF_MEMORY: (bytes) => `内存不足，无法再分配 ${bytes} 字节`,
  DISPOSED: () => '该对象已被释放',
  NOT_A_NUMBER: (got) => `应为数字，如 12、1,000、1e6 或 5万，而不是 ${got}`,
  NOT_A_RATE: (got) => `应为大于 0 且小于 100% 的比率，如 1% 或 0.01，而不是 ${got}`,
  NOT_UTF8: (name) => `${name} 不是 UTF-8 文本，请另存为 UTF-8 后再试`,
  FILE_TOO_LARGE: (name, limit) => `${name} 超过了 ${limit} 的上限`,
};

export interface Problem {
  field: string;
  message: string;
}

export function explain(error: unknown, language: Language, topicChinese: Messages): Problem {
  if (error instanceof FieldError) return { field: error.field, message: error.message };
  if (!(error instanceof HashlabError)) {
    return {
      field: '',
      message: sharedWords[language].failed(error instanceof Error ? error.message : String(error)),
    };
  }
  const translate = language === 'zh' && { ...(chinese as Messages), ...topicChinese }[error.code];
  const message = translate
    ? `${translate(...(error.values as never[]))}。`
    : `${error.reason.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1))}.`;
  return { field: error.argument.replace(/\W.*/, ''), message };
}
