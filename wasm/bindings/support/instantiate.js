// Replaces Emscripten's loader: the caller hands in a compiled module, inlined or precompiled by the host.
instantiateSync = (_file, imports) => {
  const instance = new WebAssembly.Instance(Module.compiled, imports);
  Module.memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return [instance, Module.compiled];
};
findWasmBinary = () => 'compiled';

// A function of plain numbers needs none of embind's conversions, which cost as much as a short hash.
const craftConvertingInvoker = craftInvokerFunction;
craftInvokerFunction = (name, types, owner, invoker, target) => {
  const result = types[0].name;
  if (types.slice(2).every((type) => /^(bool|double|int|unsigned int)$/.test(type.name))) {
    const call = getWasmTableEntry(target);
    if (/^(void|double|int)$/.test(result)) return call;
    if (result === 'bool') return (...values) => call(...values) !== 0;
    if (result === 'unsigned int') return (...values) => call(...values) >>> 0;
  }
  return craftConvertingInvoker(name, types, owner, invoker, target);
};
