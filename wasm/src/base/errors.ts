/** What every function throws on bad input. The codes are listed in docs/errors.md. */
export class HashlabError extends Error {
  override readonly name = 'HashlabError';
  /** The kind of mistake, such as `OUT_OF_RANGE`. */
  readonly code: string;
  /** The argument or option at fault. */
  readonly argument: string;
  /** The message without the argument's name. */
  readonly reason: string;
  /** The figures and names that the message quotes, for wording it in another language. */
  readonly values: readonly (string | number)[];

  constructor(code: string, argument: string, reason: string, values: readonly (string | number)[] = []) {
    super(`${argument}: ${reason}`);
    this.code = code;
    this.argument = argument;
    this.reason = reason;
    this.values = values;
  }
}

/** The same refusal under another name, such as that of one item of a list. */
export const renamed = ({ code, reason, values }: HashlabError, argument: string): HashlabError =>
  new HashlabError(code, argument, reason, values);

/** A topic's error codes, each with the function that words it. */
export type Messages = Record<string, (...values: never[]) => string>;

export const baseMessages = {
  INVALID_TYPE: (expected: string, got: string) => `expected ${expected}, got ${got}`,
  NOT_AN_INTEGER: (got: number) => `expected a whole number, got ${got}`,
  OUT_OF_RANGE: (min: number | string, max: number | string, got: number | string) =>
    `expected a value from ${min} to ${max}, got ${got}`,
  INVALID_CHOICE: (choices: string, got: string) => `expected one of ${choices}, got ${got}`,
  UNKNOWN_OPTION: (known: string) => `there is no such option; the options are ${known}`,
  TOO_LARGE: (limit: number, got: number) => `the limit is ${limit}, got ${got}`,
  OUT_OF_MEMORY: (bytes: number) => `there is no room for ${bytes} more bytes`,
  DISPOSED: () => 'this object was disposed',
};

export function createError<M extends Messages, Code extends keyof M & string>(
  messages: M,
  code: Code,
  argument: string,
  ...values: Parameters<M[Code]>
): HashlabError {
  return new HashlabError(code, argument, messages[code](...values), values);
}

export function baseError<Code extends keyof typeof baseMessages>(
  code: Code,
  argument: string,
  ...values: Parameters<(typeof baseMessages)[Code]>
): HashlabError {
  return createError(baseMessages, code, argument, ...values);
}
