// Replaces Emscripten's loader: the caller hands in a compiled module, inlined or precompiled by the host.
instantiateSync = (_file, imports) => {
  const instance = new WebAssembly.Instance(Module.compiled, imports);
  Module.memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
  // With over 2 GiB of memory embind wraps every call to make pointers unsigned, which only a returned one needs.
  const wrapCall = getDynCaller;
  getDynCaller = (signature, pointer) =>
    signature[0] === 'p' ? wrapCall(signature, pointer) : getWasmTableEntry(pointer);
  return [instance, Module.compiled];
};
findWasmBinary = () => 'compiled';
