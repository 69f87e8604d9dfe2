import { serve } from '#ui/worker.ts';
import { compare } from './compare.ts';

serve(compare);
