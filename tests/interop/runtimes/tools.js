import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installPackages } from '../../../wasm/build/run.mjs';

const here = import.meta.dirname;
installPackages(here);

/** Loads one of this folder's packages. */
export const requireTool = createRequire(import.meta.url);
export const toolPath = (path) => join(here, 'node_modules', path);
