// Unlike Leaflet's main file, this build leaves the host page's `window.L` alone.
declare module 'leaflet/dist/leaflet-src.esm.js' {
  export * from 'leaflet';
}

// Made by wasm/build/major-cities.mjs.
declare module 'virtual:major-cities' {
  const cities: [name: string, lat: number, lon: number][];
  export default cities;
}
