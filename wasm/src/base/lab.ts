export { baseMessages, type Messages } from './errors.ts';
