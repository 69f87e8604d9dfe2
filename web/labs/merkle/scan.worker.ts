import { serve } from '#ui/worker.ts';
import { scan } from './scan.ts';

export type ScanJob = typeof scan;

serve(scan);
