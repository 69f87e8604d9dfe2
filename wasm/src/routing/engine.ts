import glue from '../../generated/routing.mjs';
import compile from '../../generated/routing.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { routingMessages } from './errors.ts';

export const engine = /* @__PURE__ */ lazyEngine(glue, compile, routingMessages);
