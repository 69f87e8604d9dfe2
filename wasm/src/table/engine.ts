import glue from '../../generated/table.mjs';
import compile from '../../generated/table.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { tableMessages } from './errors.ts';

export const engine = /* @__PURE__ */ lazyEngine(glue, compile, tableMessages);
