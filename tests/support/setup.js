import fc from 'fast-check';
import { expect } from 'vitest';

fc.configureGlobal({ seed: 20270102 });

expect.extend({
  /** expect(() => md5(null)).toRefuse('INVALID_TYPE', 'data') */
  toRefuse(call, code, argument) {
    let actual = 'no error';
    try {
      call();
    } catch (error) {
      actual = error.name === 'HashlabError' ? { code: error.code, argument: error.argument } : String(error);
    }
    const expected = { code, argument };
    return {
      pass: this.equals(actual, expected),
      message: () => 'expected a HashlabError',
      actual,
      expected,
    };
  },
});
