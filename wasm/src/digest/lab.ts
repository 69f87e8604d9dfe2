export { digestMessages } from './errors.ts';
