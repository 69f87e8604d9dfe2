import Papa from 'papaparse';
import { forEachWorking, type Request } from './routes.ts';
import { stagesAsText } from './working.ts';

// What makes a spreadsheet take a cell for a formula. Papa Parse puts a quote before it.
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** Every key's answer. The columns' names stay in English, for programs that read the file. */
export function routesAsCsv(request: Request, report?: (share: number) => void): string {
  const { setup } = request;
  const withSlot = setup.kind === 'redis' && setup.masters !== undefined;
  const names: Record<string, string> = {
    redis: withSlot ? 'server' : 'slot',
    kafka: 'partition',
    opensearch: 'shard',
  };
  const rows: unknown[][] = [
    ['key', ...(withSlot ? ['slot'] : []), names[setup.kind] ?? 'server', 'arithmetic'],
  ];
  forEachWorking(request, ({ key, slot, target, stages }, share) => {
    rows.push([key, ...(withSlot ? [slot] : []), target, stagesAsText(stages)]);
    report?.(share);
  });
  // Without the byte order mark, Excel misreads UTF-8.
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
