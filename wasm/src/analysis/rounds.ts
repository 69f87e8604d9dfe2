import glue, { type MainModule } from '../../generated/analysis_rounds.mjs';
import compile from '../../generated/analysis_rounds.wasm?compile';
import { lazyEngine } from '../base/engine.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile);

export type RoundsRecording = ReturnType<MainModule['recordMd5']>;

export function recordRounds(algorithm: 'md5' | 'sha256', message: Uint8Array): RoundsRecording {
  const { wasm } = engine();
  return (algorithm === 'md5' ? wasm.recordMd5 : wasm.recordSha256)(engine().write(message, 'message'));
}

/** Which message word MD5 reads at a step from 0 to 63, and how far it rotates. */
export const md5Schedule = (step: number) => engine().wasm.md5Schedule(step);
