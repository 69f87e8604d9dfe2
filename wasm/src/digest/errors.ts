export const digestMessages = {
  NOT_CRYPTOGRAPHIC: (label: string) => `${label} is not cryptographic; use a digest such as sha256`,
  TAKES_NO_SEED: (label: string) => `${label} takes no seed; for a keyed digest, use hmac`,
  STREAM_IN_USE: () => 'this stream is being read elsewhere, or has been read already; open a new one',
  SHORT_READ: (expected: number, got: number) => `expected ${expected} bytes, but could read only ${got}`,
};
