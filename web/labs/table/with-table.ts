import { HashTable, type HashTableOptions } from 'hashlab';

/** Lends a new table, and frees it afterwards. */
export function withTable<Result>(options: HashTableOptions, use: (table: HashTable) => Result): Result {
  const table = new HashTable(options);
  try {
    return use(table);
  } finally {
    table.dispose();
  }
}
