import { serve } from '#ui/worker.ts';
import { hashFiles } from './hash-files.ts';

export type HashJob = typeof hashFiles;

serve(hashFiles);
