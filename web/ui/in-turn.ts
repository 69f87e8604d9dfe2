// One piece of a view that is too large for a frame. It shows what it had until its turn comes.
import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { cancelDrawing, drawLater, isHurried } from './later.ts';

class InTurn extends AsyncDirective {
  render(draw: () => unknown, mayWait: boolean): unknown {
    cancelDrawing(this);
    if (!mayWait || isHurried()) return draw();
    drawLater(this, () => this.isConnected && this.setValue(draw()));
    return noChange;
  }
}

export const inTurn = directive(InTurn);
