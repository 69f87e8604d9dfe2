export { type GitObjectOptions, type GitObjectType, gitObjectId } from './git.ts';
export { type ConsistencyClaim, type InclusionClaim, MerkleTree } from './merkle.ts';
export { type PieceOptions, pieceHashes } from './pieces.ts';
