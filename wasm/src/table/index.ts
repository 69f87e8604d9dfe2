export {
  HashTable,
  type MissOptions,
  type SearchLength,
  type TableResult,
  type TableSlot,
  type TableStats,
} from './hash-table.ts';
export type { HashTableOptions, TableStrategy } from './options.ts';
export type { TableKey, TableStep } from './steps.ts';
