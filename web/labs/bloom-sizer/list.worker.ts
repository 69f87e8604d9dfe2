import { serve } from '#ui/worker.ts';
import { buildList } from './list.ts';

serve(buildList);
