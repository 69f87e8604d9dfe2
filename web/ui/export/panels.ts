// The panels behind Share, Embed and Save image.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { attributeName } from '../attributes.ts';
import { codeBlock } from '../copy.ts';
import { Fields } from '../fields.ts';
import { saveFile } from '../files.ts';
import { formatCount } from '../format.ts';
import type { Home } from '../host.ts';
import type { AnyLab } from '../lab.ts';
import type { Task } from '../task.ts';
import { captureImage, type ImageFormat } from './image.ts';
import { writeLink } from './link.ts';
import { elementSnippet, iframeSnippet, imageSnippet } from './snippets.ts';
import { exportWords } from './words.ts';

// Half of what Firefox and Chromium allow an address.
const MAX_LINK = 500_000;
const PLACEHOLDER = 'https://your.site/';

export class ExportPanels {
  state = { embedForm: 'element', embedPictureOnly: 'off', embedAutoplay: 'off' };
  private readonly fields = new Fields<keyof ExportPanels['state']>(this);
  private readonly lab: AnyLab;
  private readonly home: Home;
  private readonly saving: Task;
  private preview: { key: string; content: unknown } | undefined;

  constructor(lab: AnyLab, home: Home) {
    this.lab = lab;
    this.saving = lab.createTask();
    const site = lab.host.getAttribute('site');
    const folder = site && new URL(site.replace(/\/?$/, '/'), document.baseURI).href;
    this.home = folder && /^https?:/.test(folder) ? { page: folder, folder } : home;
  }

  edit(name: string, value: string): void {
    this.state = { ...this.state, [name]: value };
    this.lab.redraw();
  }

  takeError(): undefined {}

  share(): TemplateResult {
    const link = (this.home.page ?? PLACEHOLDER) + writeLink(this.name, this.inputs());
    return this.withinLimit(
      link,
      () => html`
      ${codeBlock(this.lab.shared, link, this.t.link)}<p class="hint">${this.t.linkNote}</p>${this.omissions()}`,
    );
  }

  embed(): TemplateResult {
    const { t, fields } = this;
    const form = this.state.embedForm as 'element' | 'iframe' | 'image';
    const snippet = this.snippet(form);
    return this.withinLimit(
      snippet,
      () => html`
      <div class="controls">
        ${fields.radios('embedForm', t.form, { element: t.element, iframe: t.iframe, image: t.image }, { width: 'wide' })}
        ${form === 'image' ? nothing : fields.toggle('embedPictureOnly', t.pictureOnly)}
        ${form === 'image' || this.lab.player.last === 0 ? nothing : fields.toggle('embedAutoplay', t.autoplay)}
      </div>
      ${codeBlock(this.lab.shared, snippet, t.snippet)}
      <p class="hint">${t[`${form}Note`]} ${this.home.folder ? nothing : t.notHosted}</p>
      ${this.omissions()} ${form === 'image' ? this.saveButtons('png') : nothing}
      <h3>${t.preview}</h3>
      <div class="preview">${this.previewOf(form, snippet)}</div>`,
    );
  }

  image(): TemplateResult {
    return html`${this.saveButtons('png', 'svg')}<p class="hint">${this.t.formatsNote}</p>`;
  }

  private get t() {
    return exportWords[this.lab.language];
  }

  private get name(): string {
    return this.lab.host.localName.replace('hashlab-', '');
  }

  private inputs(): Record<string, string> {
    const { player, publicState } = this.lab;
    return player.step < player.last && !player.playing
      ? { ...publicState, step: String(player.step) }
      : publicState;
  }

  private embedInputs(): Record<string, string> {
    const isUnused = ([name, value]: [string, string]) => value === '' && this.lab.defaults[name] === '';
    return {
      ...Object.fromEntries(Object.entries(this.inputs()).filter((input) => !isUnused(input))),
      ...(this.state.embedPictureOnly === 'on' && { pictureOnly: '' }),
      ...(this.state.embedAutoplay === 'on' && { autoplay: '' }),
    };
  }

  // A frame cannot see the language of the page around it.
  private frameLink = () => writeLink(this.name, { ...this.embedInputs(), lang: this.lab.language });

  private snippet(form: string): string {
    const { host, t, root } = this.lab;
    const folder = this.home.folder ?? PLACEHOLDER;
    if (form === 'element') return elementSnippet(folder, host.localName, this.embedInputs());
    if (form === 'image')
      return imageSnippet(folder + writeLink(this.name, this.inputs()), `${host.localName}.png`, t.title);
    const heightOf = (selector: string) =>
      (root.querySelector(selector) as HTMLElement | null)?.offsetHeight ?? 0;
    const height =
      this.state.embedPictureOnly === 'on' ? heightOf('.stage') : heightOf('.frame') - heightOf('.toolbar');
    return iframeSnippet(folder, this.frameLink(), t.title, Math.ceil(height / 50) * 50 + 100);
  }

  /** Made again only when the snippet changes, so that the preview can be played with. */
  private previewOf(form: string, key: string): unknown {
    if (this.preview?.key !== key) this.preview = { key, content: keyed(key, this.createPreview(form)) };
    return this.preview.content;
  }

  private createPreview(form: string): unknown {
    const { host, root, t } = this.lab;
    if (form === 'image') {
      // A canvas needs no img-src in the host's CSP.
      const draw = async () => {
        const bitmap = await createImageBitmap(await captureImage(root, 'png'));
        const canvas = Object.assign(document.createElement('canvas'), {
          width: bitmap.width,
          height: bitmap.height,
        });
        canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
        return html`<div role="img" aria-label=${t.title}>${canvas}</div>`;
      };
      return until(draw().catch((error) => html`<p class="error">${this.lab.explain(error).message}</p>`));
    }
    // The frame's page holds this same element and nothing else.
    const element = document.createElement(host.localName);
    for (const [name, value] of Object.entries(this.embedInputs()))
      element.setAttribute(attributeName(name), value);
    for (const type of ['hashlab-change', 'input'])
      element.addEventListener(type, (event) => event.stopPropagation());
    return element;
  }

  private saveButtons(...formats: ImageFormat[]): TemplateResult {
    const { host, root } = this.lab;
    const save = (format: ImageFormat) =>
      this.saving.start(async () =>
        saveFile(`${host.localName}.${format}`, await captureImage(root, format)),
      );
    return html`<div class="row">
      ${formats.map((format) => html`<button @click=${() => save(format)}>${this.t.save(format.toUpperCase())}</button>`)}
    </div>${this.saving.view()}`;
  }

  private omissions(): unknown {
    const hasSecret = this.lab.secrets.some((name) => this.lab.state[name] !== this.lab.defaults[name]);
    const notes = [hasSecret && this.t.secretsNote, this.lab.unshared?.()].filter(Boolean);
    return notes.length > 0 ? html`<p class="note">${notes.join(' ')}</p>` : nothing;
  }

  private withinLimit(text: string, view: () => TemplateResult): TemplateResult {
    return text.length <= MAX_LINK
      ? view()
      : html`<p class="error">${this.t.tooLong(formatCount(MAX_LINK))}</p>`;
  }
}
