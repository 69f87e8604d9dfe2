export { nextTask } from '../base/platform.ts';
export { checkRead } from '../digest/source.ts';
export { gitHeader } from './git.ts';
export { type CommitFields, commitBody, treeBody } from './git-bodies.ts';
export { emptyNodes, hashLeaves, hashLevels } from './merkle-nodes.ts';
export { type Comparison, type Join, type Place, TreePair } from './merkle-traces.ts';
export { cutIntoPieces } from './piece-sinks.ts';
