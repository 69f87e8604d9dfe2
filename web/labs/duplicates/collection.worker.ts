import { serve } from '#ui/worker.ts';
import { collect } from './collection.ts';

serve(collect);
