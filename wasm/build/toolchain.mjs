// Installs compilers from conda-forge into the user's cache folder, where every clone shares them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { findProgram, runAside, StepFailed } from './run.mjs';

const compilers = [
  'emscripten=4.0.9',
  'clang-tools=21',
  'compiler-rt=21',
  'cmake',
  'ninja',
  'catch2=3',
  'xxhash=0.8.3',
  'libboost-headers=1.91',
];
// Emscripten's package pins Binaryen 117, which cannot link at -O2, so a newer one lives apart.
const optimizer = ['binaryen=121'];

/** The folder of an environment with these packages; `finish` runs once, after they are installed. */
export function condaEnvironment(packages, finish = () => {}) {
  const key = createHash('sha256').update(packages.join(' ')).digest('hex').slice(0, 12);
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hashlab', key);
  const ready = join(folder, '.ready');
  if (existsSync(ready)) return folder;

  const installer = process.env.MAMBA_EXE ?? findProgram('micromamba', 'mamba', 'conda');
  if (!installer)
    throw new StepFailed('Install micromamba (or mamba or conda): it fetches the C++ compilers.');
  console.error(`Installing ${packages.join(' ')} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  runAside(installer, ['create', '--yes', '--quiet', '--prefix', folder, ...channel, ...packages]);
  finish(folder);
  writeFileSync(ready, '');
  return folder;
}

// The environment's include/ also holds native system headers, which a wasm build must not see.
function linkLibraries(prefix) {
  const folder = join(prefix, 'libraries/include');
  mkdirSync(folder, { recursive: true });
  for (const name of ['boost', 'xxhash.h']) symlinkSync(join(prefix, 'include', name), join(folder, name));
}

export function toolchain() {
  const prefix = condaEnvironment(compilers, linkLibraries);
  const env = {
    ...process.env,
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    EM_BINARYEN_ROOT: condaEnvironment(optimizer),
  };
  const path = (name) => join(prefix, 'bin', name);
  const emscripten = join(prefix, 'lib/emscripten-4.0.9');
  return {
    prefix,
    emscripten,
    env,
    path,
    run: (name, args, options) => runAside(path(name), args, { env, ...options }),
  };
}
