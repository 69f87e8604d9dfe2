// Every cluster, for a spreadsheet.
import Papa from 'papaparse';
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
  // Excel needs the BOM to read UTF-8.
  return Papa.BYTE_ORDER_MARK + Papa.unparse({ fields, data }, { escapeFormulae: true });
}
