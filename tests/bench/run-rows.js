import { rows } from '#rows';
import { measure } from './measure.js';

export async function runRows(pattern, runtime) {
  const wanted = new RegExp(pattern, 'i');
  const results = [];
  for (const row of rows) if (wanted.test(row.name)) results.push(await measure(row, runtime));
  return results;
}
