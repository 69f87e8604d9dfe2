import { type Report, serve } from '#ui/worker.ts';
import { routesAsCsv } from './csv.ts';
import { type Request, type Routes, routeKeys } from './routes.ts';

serve(({ csv, ...request }: Request & { csv?: true }, report: Report) =>
  (csv ? routesAsCsv : routeKeys)(request, report),
);

export type RoutesJob = (request: Request, report: Report) => Routes;
export type CsvJob = (request: Request & { csv: true }, report: Report) => string;
