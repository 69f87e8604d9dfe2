// Leaflet pans, zooms and loads tiles. It takes the wheel, the keys and a finger's drag only while it has the focus.
import type { GeoBox, LatLon } from 'hashlab';
import { CRS, Map as LeafletMap, latLng, TileLayer } from 'leaflet/dist/leaflet-src.esm.js';
import { wrapLongitude } from '../coordinates.ts';
import type { View } from '../state.ts';
import type { Projection } from './canvas.ts';

const MAX_ZOOM = 30;
const FLIGHT_SECONDS = 0.6;

export interface ViewportListener {
  moving(): void;
  /** The reader, not the lab, has moved the map. */
  moved(view: View): void;
  picked(point: LatLon): void;
  tilesFailed(): void;
}

export class Viewport {
  /** Whether the map is on its way to a view that the lab has asked for. */
  flying = false;
  private readonly map: LeafletMap;
  private readonly crs: CRS;
  private readonly listening = new AbortController();
  private steered = false;
  // It waits for the first view, so that no tile of another place is asked for.
  private addTiles: (() => void) | undefined;

  /** Degrees are evenly spaced, so that halves look like halves and the poles show, unless tiles need Mercator. */
  constructor(container: HTMLElement, tileUrl: string | undefined, listener: ViewportListener) {
    this.crs = tileUrl ? CRS.EPSG3857 : CRS.EPSG4326;
    const map = new LeafletMap(container, {
      ...{ crs: this.crs, center: [0, 0], zoom: 0, maxZoom: MAX_ZOOM, zoomSnap: 0 },
      ...{ zoomControl: false, attributionControl: false, zoomAnimation: false, trackResize: false },
      ...{
        dragging: false,
        touchZoom: false,
        scrollWheelZoom: false,
        doubleClickZoom: false,
        boxZoom: false,
      },
    });
    this.map = map;
    this.resize();
    const pick = ({ lat, lng }: { lat: number; lng: number }) => {
      if (Math.abs(lat) <= 90) listener.picked({ lat, lon: wrapLongitude(lng) });
    };
    map.on('move', listener.moving);
    map.on('click', (event) => pick(event.latlng));
    map.on('moveend', () => {
      this.flying = false;
      listener.moving();
      if (this.steered) listener.moved(this.view);
    });
    map.on('dragstart', () => this.steer());
    if (tileUrl) {
      const tiles = new TileLayer(tileUrl, { maxNativeZoom: 19, maxZoom: 22, updateWhenZooming: false });
      this.addTiles = () => tiles.on('tileerror', listener.tilesFailed).addTo(map);
    }

    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      handle: (event: HTMLElementEventMap[Name]) => void,
    ) => container.addEventListener(name, handle, { signal: this.listening.signal, passive: true });
    const gestures = [map.dragging, map.touchZoom, map.scrollWheelZoom];
    on('focus', () => gestures.map((gesture) => gesture.enable()));
    on('blur', () => gestures.map((gesture) => gesture.disable()));
    on('pointerover', (event) => event.pointerType === 'mouse' && map.dragging.enable());
    on('pointerleave', () => container.matches(':focus') || map.dragging.disable());
    on('keydown', (event) => event.key === 'Enter' && pick(map.getCenter()));
    for (const name of ['keydown', 'wheel', 'touchmove'] as const) {
      on(name, () => container.matches(':focus') && this.steer());
    }
  }

  get projection(): Projection {
    const { map, crs } = this;
    const { x: width, y: height } = map.getSize();
    const zoom = map.getZoom();
    const middle = crs.latLngToPoint(map.getCenter(), zoom);
    const northWest = crs.pointToLatLng(middle.subtract([width / 2, height / 2]), zoom);
    const southEast = crs.pointToLatLng(middle.add([width / 2, height / 2]), zoom);
    const pixelsPerDegree = width / (southEast.lng - northWest.lng);
    return {
      width,
      height,
      box: { south: southEast.lat, west: northWest.lng, north: northWest.lat, east: southEast.lng },
      x: (lon) => (lon - northWest.lng) * pixelsPerDegree,
      y: (lat) => crs.latLngToPoint(latLng(lat, 0), zoom).y - middle.y + height / 2,
    };
  }

  /** The view that shows a box with `room` times its size. */
  viewOf({ south, west, north, east }: GeoBox, room: number): View {
    const size = this.map.getSize();
    const low = this.crs.latLngToPoint(latLng(south, west), 0);
    const high = this.crs.latLngToPoint(latLng(north, east), 0);
    const { lat, lng } = this.crs.pointToLatLng(low.add(high).divideBy(2), 0);
    const across = Math.max(high.x - low.x, ((low.y - high.y) * size.x) / size.y);
    return { lat, lon: lng, degreesAcross: (room * across * 360) / this.worldWidth };
  }

  show({ lat, lon, degreesAcross }: View, animate: boolean): void {
    const { map } = this;
    this.steered = false;
    const centre = latLng(lat, wrapLongitude(lon, map.getCenter().lng));
    const zoom = Math.min(MAX_ZOOM, this.zoomFor(Math.min(360, degreesAcross)));
    if (animate) map.flyTo(centre, zoom, { duration: FLIGHT_SECONDS });
    else map.setView(centre, zoom, { animate: false });
    this.flying = animate;
    this.addTiles?.();
    this.addTiles = undefined;
  }

  zoomBy(levels: number): void {
    this.steer();
    this.map.setZoom(this.map.getZoom() + levels, { animate: false });
  }

  resize(): void {
    this.steered = false;
    this.map.invalidateSize({ animate: false });
    this.map.options.minZoom = this.zoomFor(360);
  }

  remove(): void {
    this.listening.abort();
    this.map.remove();
  }

  private steer(): void {
    this.steered = true;
    this.flying = false;
  }

  private get worldWidth(): number {
    return 2 * (this.crs.latLngToPoint(latLng(0, 180), 0).x - this.crs.latLngToPoint(latLng(0, 0), 0).x);
  }

  private zoomFor(degreesAcross: number): number {
    return Math.log2((this.map.getSize().x * 360) / degreesAcross / this.worldWidth);
  }

  private get view(): View {
    const { lat, lng } = this.map.getCenter();
    const { west, east } = this.projection.box;
    return { lat: Math.max(-90, Math.min(90, lat)), lon: wrapLongitude(lng), degreesAcross: east - west };
  }
}
