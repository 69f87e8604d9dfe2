// embed/hashlab.js: the one script of a blog post.
import { defineLabs } from '../labs/define.ts';

// In a variable, so that the bundler does not take it for an asset.
const parent = '..';
const folder = new URL(parent, import.meta.url).href;
defineLabs({ page: folder, folder });
