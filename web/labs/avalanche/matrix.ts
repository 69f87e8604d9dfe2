// An avalanche matrix as a picture: clear where a bit flips half the time, so that it suits either theme.
export const SAMPLES = 1000;
export const INPUT_BITS = 64;

// Over six standard deviations of 1,000 fair coins, so chance alone stays inside.
const FAIR_WITHIN = 0.1;
// The legend in lab.css uses the same two colours.
const NEVER = [0, 114, 178];
const ALWAYS = [213, 94, 0];

export interface Matrix {
  pixels: ImageData;
  fairShare: number;
}

export function toMatrix(flips: Uint16Array): Matrix {
  const pixels = new ImageData(flips.length / INPUT_BITS, INPUT_BITS);
  let fair = 0;
  for (let cell = 0; cell < flips.length; cell++) {
    const bias = flips[cell] / SAMPLES - 0.5;
    if (Math.abs(bias) <= FAIR_WITHIN) fair++;
    pixels.data.set(bias < 0 ? NEVER : ALWAYS, 4 * cell);
    pixels.data[4 * cell + 3] = 510 * Math.abs(bias);
  }
  return { pixels, fairShare: fair / flips.length };
}
