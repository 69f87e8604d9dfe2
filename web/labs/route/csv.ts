import { toCsv } from '#ui/csv.ts';
import { forEachWorking, type Request } from './routes.ts';
import { stagesAsText } from './working.ts';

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
  return toCsv(rows);
}
