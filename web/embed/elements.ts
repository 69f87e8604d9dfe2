// `import 'hashlab/elements'`. A server has no elements to define.
import { defineLabs } from '../labs/define.ts';

if (typeof customElements !== 'undefined') defineLabs({});
