// wasm/build/wasm-modules.mjs answers these imports.
declare module '*.wasm?compile' {
  const compile: () => WebAssembly.Module;
  export default compile;
}
