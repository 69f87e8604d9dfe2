// frame.html: one lab, from a share link's fragment, for an iframe.
import { readLink } from '#ui/export/link.ts';
import { languageOf } from '#ui/words.ts';
import { labs } from '../../labs/catalog.ts';
import { createLab, defineSiteLabs } from '../lab-element.ts';
import { siteWords } from '../words.ts';

function show(): void {
  const link = readLink(location.hash);
  const language = languageOf(link.inputs?.lang ?? navigator.language);
  document.documentElement.lang = language;
  if (link.tooNew || !labs.some(({ name }) => name === link.lab)) {
    document.body.textContent = link.tooNew ? siteWords[language].tooNew : siteWords[language].unknownLab;
    return;
  }
  const lab = createLab(link);
  lab.setAttribute('theme', link.inputs?.theme ?? 'light');
  document.body.replaceChildren(lab);
}

const reportHeight = () =>
  parent.postMessage({ hashlabHeight: Math.ceil(document.body.getBoundingClientRect().height) }, '*');

defineSiteLabs();
document.body.style.margin = '0';
show();
addEventListener('hashchange', show);
addEventListener('message', ({ data }) => data === 'hashlab-measure' && reportHeight());
new ResizeObserver(() => document.body.offsetHeight > 0 && reportHeight()).observe(document.body);
