// The playground: shows the lab that the address names.
import { render } from 'lit';
import { readLink } from '#ui/export/link.ts';
import { labs } from '../labs/catalog.ts';
import icon from './icon.svg?inline';
import { createLab, defineSiteLabs } from './lab-element.ts';
import { currentLanguage, currentTheme, remember, systemDark } from './preferences.ts';
import { focusLab, type Shell, shellView } from './shell.ts';

// A lab keeps what was typed into it while the reader visits others.
const visited = new Map<string, HTMLElement>();
let current: Pick<Shell, 'entry' | 'element' | 'notice'>;
let menuOpen = false;

function draw(): void {
  const language = currentLanguage();
  const theme = currentTheme();
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
  document.documentElement.style.colorScheme = theme;
  document.title = `${current.entry[language]} · hashlab`;
  const setMenu = (open: boolean) => {
    menuOpen = open;
    draw();
  };
  const choose: Shell['choose'] = (name, value) => {
    remember(name, value);
    draw();
  };
  render(shellView({ ...current, language, theme, menuOpen, setMenu, choose }), document.body);
}

function navigate(): void {
  const link = readLink(location.hash);
  const named = labs.find(({ name }) => name === link.lab);
  const entry = named ?? labs[0];
  const inputs = named && link.inputs;
  const element = (!inputs && visited.get(entry.name)) || createLab({ lab: entry.name, inputs });
  visited.set(entry.name, element);
  const notice = link.lab && !named ? 'unknownLab' : link.tooNew ? 'tooNew' : undefined;
  current = { entry, element, notice };
  draw();
}

// Inlined, since hashlab.html has no file beside it.
document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
defineSiteLabs();
navigate();
systemDark.addEventListener('change', draw);
addEventListener('hashchange', () => {
  navigate();
  scrollTo(0, 0);
  focusLab();
});
// Once the reader edits a shared lab, the link in the address no longer describes it.
addEventListener('input', () => {
  if (location.hash.includes('?')) history.replaceState(null, '', `#/${current.entry.name}`);
});
