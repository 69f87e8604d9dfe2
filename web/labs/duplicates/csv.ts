// Every cluster, for a spreadsheet.
import { toCsv } from '#ui/csv.ts';
import { hexOf } from '../simhash/common.ts';
import type { Model } from './model.ts';

export function clustersAsCsv({ clusters, collection: { documents } }: Model): string {
  const data = clusters.flatMap((visits, index) =>
    visits.map(({ item, nearest, gap }, place) => [
      index + 1,
      documents[item].name,
      // With 0x, no spreadsheet takes it for a number.
      `0x${hexOf(documents[item].fingerprint)}`,
      ...(place > 0 ? [documents[nearest].name, gap] : ['', '']),
      documents[item].opening,
    ]),
  );
  const fields = ['cluster', 'document', 'fingerprint', 'nearest', 'distance', 'opening'];
  return toCsv([fields, ...data]);
}
