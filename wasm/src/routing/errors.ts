export const routingMessages = {
  NO_LIVE_NODE: () => 'there is no live node to route to; add one, or bring one up',
  DUPLICATE_NODE: (name: string) =>
    `the node ${name} is there already; for a greater share, raise its weight`,
  UNKNOWN_NODE: (name: string) => `there is no node named ${name}`,
  EMPTY_NAME: () => 'expected at least one character',
  NO_WEIGHTS: () => 'modulo and jump take no weights; ring and rendezvous do',
  NO_DOWN_NODES: () => 'modulo and jump cannot pass over a node; remove it, or use ring or rendezvous',
  NO_REPLICAS: () => 'this scheme has no next node; ring, rendezvous and ketama do',
  NOT_FOR_SCHEME: (schemes: string, got: string) => `this option is for ${schemes}, not for ${got}`,
  TOO_FEW_NODES: (live: number, count: number) => `asked for ${count} nodes, but only ${live} can take keys`,
  TOO_MANY_POINTS: (limit: number, got: number) =>
    `a ring holds ${limit} points, and these need ${got}; use smaller weights or fewer virtual nodes`,
  NO_FIXED_ANSWER: () =>
    'nginx has no fixed answer: it uses round robin for an empty key, and after 21 tries that all meet a down server',
  NOT_A_MULTIPLE: (shards: number, got: number) => `expected a multiple of the ${shards} shards, got ${got}`,
  ROUTING_REQUIRED: () => 'an index with a partition size above 1 needs a routing value',
};
