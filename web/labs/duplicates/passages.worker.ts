import { serve } from '#ui/worker.ts';
import { findPassages } from './passages.ts';

serve(findPassages);
