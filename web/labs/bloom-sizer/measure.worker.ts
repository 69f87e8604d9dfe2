import { serve } from '#ui/worker.ts';
import { measure } from './measure.ts';

serve(measure);
