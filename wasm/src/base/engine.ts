// One WebAssembly module with its scratch areas: the other half of wasm/bindings/support/module.hpp.
import { type Data, toBytes, utf8 } from './data.ts';
import { baseError, baseMessages, createError, type HashlabError, type Messages } from './errors.ts';
import { longestLoopedAscii, type NodeBuffer, nodeBuffer, prefersBufferWrite } from './platform.ts';
import { encodeShort } from './short-text.ts';

export interface Exports {
  layout(): { output: number; lengths: number; failed: number; fallible: string[] };
  takeError(): { code: string; argument: string; values: number[] };
  replaceInput(size: number): number;
  measureBatch(count: number): boolean;
}

const MIN_INPUT = 1 << 16;
// Beyond ASCII the platform's encoders are slow to start, so the loop wins for longer.
const LONGEST_LOOPED = 48;

export class Engine<Wasm extends Exports = Exports> {
  /** The module's functions. Those that return a `Result` in C++ throw its error. */
  readonly wasm: Wasm;
  /** Addresses of the scratch areas. The input's changes when it grows. */
  readonly output: number;
  readonly lengths: number;
  input = 0;

  private readonly memory: WebAssembly.Memory;
  private readonly messages: Messages;
  private readonly longestLoopedAscii = longestLoopedAscii();
  private capacity = 0;
  private heapView = new Uint8Array();
  private inputView = new Uint8Array();
  private inputWords: DataView = new DataView(this.inputView.buffer);
  private inputBuffer: NodeBuffer | undefined;
  private wordView = new Uint32Array();
  private doubleView = new Float64Array();

  constructor(glue: (options: object) => Wasm, compiled: WebAssembly.Module, messages: Messages) {
    const module = glue({ compiled }) as Wasm & { memory: WebAssembly.Memory };
    const layout = module.layout();
    const checked = (call: (...values: unknown[]) => unknown) => {
      return (...values: unknown[]) => {
        const result = call(...values);
        if (this.words[layout.failed >>> 2] !== 0) throw this.takeError();
        return result;
      };
    };
    this.wasm = Object.fromEntries(
      Object.entries(module).map(([name, call]) => [
        name,
        layout.fallible.includes(name) ? checked(call) : call,
      ]),
    ) as Wasm;
    this.memory = module.memory;
    this.messages = { ...baseMessages, ...messages };
    this.output = layout.output;
    this.lengths = layout.lengths;
    this.reserve(MIN_INPUT, 'data');
  }

  // Views detach when memory grows, so never keep one across a call that may allocate.
  get heap(): Uint8Array {
    if (this.heapView.length === 0) this.renewViews();
    return this.heapView;
  }

  get words(): Uint32Array {
    if (this.wordView.length === 0) this.renewViews();
    return this.wordView;
  }

  get doubles(): Float64Array {
    if (this.doubleView.length === 0) this.renewViews();
    return this.doubleView;
  }

  /** The input area, with room for at least `size` bytes. Growing drops what it held. */
  reserve(size: number, argument: string): Uint8Array {
    if (size > this.capacity) {
      this.capacity = size > 1 << 26 ? size : 2 ** Math.ceil(Math.log2(size));
      this.input = this.wasm.replaceInput(this.capacity);
      if (this.input === 0) {
        this.capacity = 0;
        this.reserve(MIN_INPUT, argument);
        throw baseError('OUT_OF_MEMORY', argument, size);
      }
      this.renewViews();
    }
    if (this.inputView.length === 0) this.renewViews();
    return this.inputView;
  }

  /** Copies the data to the input area, and returns its length in bytes. */
  write(data: Data, argument: string): number {
    return typeof data === 'string' ? this.writeText(data, argument) : this.writeBytes(data, argument);
  }

  /** Writes UTF-8, and returns its length. The input area must have three bytes a unit, and one to spare. */
  writeTextAt(text: string, at: number): number {
    const { length } = text;
    if (
      length <= this.longestLoopedAscii ||
      (length <= LONGEST_LOOPED && text.charCodeAt(length - 1) > 127)
    ) {
      const end = encodeShort(text, this.inputWords, at);
      if (end >= 0) return end - at;
    }
    if (this.inputBuffer && length <= MIN_INPUT) return this.inputBuffer.write(text, at);
    return utf8.encodeInto(text, at === 0 ? this.inputView : this.inputView.subarray(at)).written;
  }

  /** A copy of bytes in the module's memory. */
  read(address: number, length: number): Uint8Array<ArrayBuffer> {
    return this.heap.slice(address, address + length);
  }

  /** The error that C++ last reported. */
  takeError(): HashlabError {
    const { code, argument, values } = this.wasm.takeError();
    const quoted = values.slice(0, this.messages[code].length) as never[];
    return createError(this.messages, code, argument, ...quoted);
  }

  private writeBytes(data: Data, argument: string): number {
    const bytes = toBytes(data, argument);
    this.reserve(bytes.length, argument).set(bytes);
    return bytes.length;
  }

  private writeText(text: string, argument: string): number {
    if (3 * text.length >= this.inputView.length) this.reserve(3 * text.length + 1, argument);
    return this.writeTextAt(text, 0);
  }

  private renewViews(): void {
    const { buffer } = this.memory;
    this.heapView = new Uint8Array(buffer);
    this.wordView = new Uint32Array(buffer);
    this.doubleView = new Float64Array(buffer);
    this.inputView = new Uint8Array(buffer, this.input, this.capacity);
    this.inputWords = new DataView(buffer, this.input, this.capacity);
    if (prefersBufferWrite()) this.inputBuffer = nodeBuffer(this.inputView);
  }
}

/** A module that is compiled and started on first use, so that importing it does nothing. */
export function lazyEngine<Wasm extends Exports>(
  glue: (options: object) => Wasm,
  compile: () => WebAssembly.Module,
  messages: Messages = {},
): () => Engine<Wasm> {
  let engine: Engine<Wasm> | undefined;
  return () => {
    engine ??= new Engine(glue, compile(), messages);
    return engine;
  };
}
