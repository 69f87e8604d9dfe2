import { baseError } from './errors.ts';

type Free = (address: number) => void;

const finalizer = /* @__PURE__ */ new FinalizationRegistry<[Free, number]>(([free, address]) =>
  free(address),
);

/** An object whose state lives in WebAssembly memory. It is freed after garbage collection, or sooner by `dispose()`. */
export abstract class Resource {
  private address: number;
  private readonly free: Free;

  protected constructor(address: number, free: Free) {
    this.address = address;
    this.free = free;
    finalizer.register(this, [free, address], this);
  }

  /** @internal */
  get handle(): number {
    if (this.address === 0) throw baseError('DISPOSED', 'this');
    return this.address;
  }

  /** Frees the memory now. Any later use throws `DISPOSED`; disposing again does nothing. */
  dispose(): void {
    if (this.address === 0) return;
    finalizer.unregister(this);
    this.free(this.address);
    this.address = 0;
  }

  /** The same as `dispose()`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** Stands in for a constructor's options where the object has been loaded from bytes instead. */
export class Loaded {
  readonly handle: number;

  constructor(handle: number) {
    this.handle = handle;
  }
}
