// Replaces Emscripten's loader: the caller hands in a compiled module, inlined or precompiled by the host.
instantiateSync = (_file, imports) => {
  const instance = new WebAssembly.Instance(Module.compiled, imports);
  Module.memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return [instance, Module.compiled];
};
findWasmBinary = () => 'compiled';
