// The buttons under every lab. The panels behind Share, Embed and Save image load when first opened.
import { html, nothing, type TemplateResult } from 'lit';
import { codeBlock } from './copy.ts';
import type { ExportPanels } from './export/panels.ts';
import type { Home } from './host.ts';
import type { AnyLab } from './lab.ts';
import { Task } from './task.ts';

const PANELS = ['code', 'share', 'embed', 'image'] as const;
type Panel = (typeof PANELS)[number];

export class Toolbar {
  private open: Panel | undefined;
  private panels: ExportPanels | undefined;
  private readonly lab: AnyLab;
  private readonly home: Home;
  private readonly loading: Task;

  constructor(lab: AnyLab, home: Home) {
    this.lab = lab;
    this.home = home;
    this.loading = new Task(lab);
  }

  view(): TemplateResult {
    const { shared, host } = this.lab;
    // Elements from npm have no playground to link to, unless the author names one.
    const linkable = Boolean(this.home.page ?? host.getAttribute('site'));
    const offered = PANELS.filter((panel) => linkable || panel === 'code' || panel === 'image');
    return html`<div class="toolbar">
      <div class="row">${offered.map(
        (panel) => html`
        <button class="quiet" aria-expanded=${this.open === panel} @click=${() => this.toggle(panel)}>${shared[panel]}</button>`,
      )}
      </div>
      ${this.open ? html`<div class="panel stack">${this.panel(this.open)}</div>` : nothing}
    </div>`;
  }

  private panel(panel: Panel): unknown {
    const { model, shared } = this.lab;
    if (panel !== 'code') return this.panels?.[panel]() ?? this.loading.view();
    return model === undefined ? nothing : codeBlock(shared, this.lab.code(model), shared.code);
  }

  private toggle(panel: Panel): void {
    this.open = this.open === panel ? undefined : panel;
    this.lab.redraw();
    if (panel === 'code' || this.panels) return;
    this.loading.start(async () => {
      const { ExportPanels } = await import('./export/panels.ts');
      this.panels = new ExportPanels(this.lab, this.home);
    });
  }
}
