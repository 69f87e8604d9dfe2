// Native tests, fuzzers, formatters and linters.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { compile, configure } from './compile.mjs';
import { root, run, runPackage } from './run.mjs';
import { toolchain } from './toolchain.mjs';

const cppFiles = (paths) =>
  paths
    .flatMap((path) =>
      /\.\w+$/.test(path)
        ? path
        : readdirSync(join(root, path), { recursive: true }).map((file) => join(path, file)),
    )
    .filter((file) => /\.[ch]pp$/.test(file));
const cppFolders = ['core', 'wasm/bindings', 'tests'];

function runNative(programs, args) {
  const folder = compile('native', programs);
  for (const program of programs) {
    console.log(program);
    run(join(folder, 'bin', program), args, { env: toolchain().env });
  }
}

export function testCore(topics) {
  const chosen = topics.length > 0 ? topics : readdirSync(join(root, 'tests/core'));
  runNative(
    chosen.map((topic) => `test_${topic}`),
    ['--rng-seed', '1'],
  );
}

/** A short seeded run; FUZZ_RUNS asks for a longer one. */
export function fuzz(parsers) {
  const chosen =
    parsers.length > 0 ? parsers : cppFiles(['tests/fuzz']).filter((file) => file.endsWith('.cpp'));
  const runs = process.env.FUZZ_RUNS ?? 50_000;
  runNative(
    chosen.map((parser) => `fuzz_${basename(parser, '.cpp')}`),
    ['-seed=1', `-runs=${runs}`, '-verbosity=0', '-timeout=20', `-artifact_prefix=${root}/build/`],
  );
}

/** clang-tidy on the translation units whose paths match a filter, or on all. */
export function tidy(filters) {
  const tools = toolchain();
  const sysroot = join(tools.emscripten, 'cache/sysroot');
  // What em++ adds behind the scenes, which the compilation database does not show.
  const wasmFlags = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/compat`,
  ];
  for (const [platform, flags] of [
    ['wasm', wasmFlags],
    ['native', []],
  ]) {
    const folder = configure(platform);
    tools.run('ninja', ['-C', folder, 'unicode_tables']);
    tools.run('run-clang-tidy', [
      ...[
        '-quiet',
        '-p',
        folder,
        '-j',
        String(availableParallelism()),
        '-config-file',
        join(root, '.clang-tidy'),
      ],
      ...flags.map((flag) => `-extra-arg=${flag}`),
      ...filters,
    ]);
  }
}

export function format(paths) {
  const files = cppFiles(paths.length > 0 ? paths : cppFolders);
  if (files.length > 0) toolchain().run('clang-format', ['-i', ...files]);
  runPackage('biome', ['check', '--write', '--error-on-warnings', '--no-errors-on-unmatched', ...paths]);
}

export function lint() {
  toolchain().run('clang-format', ['--dry-run', '--Werror', ...cppFiles(cppFolders)]);
  runPackage('biome', ['ci', '--error-on-warnings']);
  runPackage('tsc', []);
  tidy([]);
}
