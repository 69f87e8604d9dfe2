export { checkChoice, checkInteger, checkNumber, describe } from './check.ts';
export { baseError, baseMessages, createError, type Messages, renamed } from './errors.ts';
export { webDigest } from './platform.ts';
