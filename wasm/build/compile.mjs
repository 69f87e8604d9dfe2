// Builds the C++: to WebAssembly for the product, and natively for Catch2 and libFuzzer.
import { join, resolve } from 'node:path';
import { root } from './run.mjs';
import { toolchain } from './toolchain.mjs';

export const buildFolder = resolve(root, process.env.HASHLAB_BUILD || 'build');

/** Runs CMake, which also picks up new files, for 'wasm' or 'native'. Returns the build's folder. */
export function configure(platform) {
  const tools = toolchain();
  const folder = join(buildFolder, platform);
  const emscripten = join(tools.emscripten, 'cmake/Modules/Platform/Emscripten.cmake');
  const compiler =
    platform === 'wasm'
      ? [`-DCMAKE_TOOLCHAIN_FILE=${emscripten}`]
      : [`-DCMAKE_CXX_COMPILER=${tools.path('clang++')}`, `-DCMAKE_PREFIX_PATH=${tools.prefix}`];
  const settings = [
    `-DHASHLAB_LIBRARIES=${join(tools.prefix, 'libraries/include')}`,
    `-DHASHLAB_NODE=${process.execPath}`,
  ];
  const quiet = { stdio: ['ignore', 'ignore', 'inherit'] };
  tools.run('cmake', ['-S', root, '-B', folder, '-G', 'Ninja', ...compiler, ...settings], quiet);
  return folder;
}

/** Builds the targets, or all of them. */
export function compile(platform, targets = []) {
  const folder = configure(platform);
  toolchain().run('ninja', ['-C', folder, ...targets]);
  return folder;
}
