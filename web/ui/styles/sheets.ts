import controls from './controls.css?inline';
import figures from './figures.css?inline';
import frame from './frame.css?inline';
import theme from './theme.css?inline';

const sheets = new Map<string, CSSStyleSheet>();

/** The shared styles and a lab's own. Constructed sheets are parsed once, and need no `style-src` in a CSP. */
export function sheetsFor(own: readonly string[]): CSSStyleSheet[] {
  return [theme, frame, controls, figures, ...own].map((css) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheet;
  });
}
