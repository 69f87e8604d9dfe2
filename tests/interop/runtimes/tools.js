import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runAside } from '../../../wasm/build/run.mjs';

const here = import.meta.dirname;
const installed = join(here, 'node_modules/.package-lock.json');
if (
  !existsSync(installed) ||
  statSync(installed).mtimeMs < statSync(join(here, 'package-lock.json')).mtimeMs - 5000
) {
  runAside('npm', ['ci', '--ignore-scripts', '--include=dev'], { cwd: here });
}

/** Loads one of this folder's packages. */
export const requireTool = createRequire(import.meta.url);
export const toolPath = (path) => join(here, 'node_modules', path);
