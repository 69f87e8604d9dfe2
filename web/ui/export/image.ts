import { domToBlob, domToForeignObjectSvg, type Options } from 'modern-screenshot';
import { endHurry, hurry } from '../later.ts';

export type ImageFormat = 'png' | 'svg';

const PADDING = 16;

/** The lab's picture as it stands, in its theme, without its buttons. */
export async function captureImage(root: ShadowRoot, format: ImageFormat): Promise<Blob> {
  try {
    hurry();
    return await capture(root.querySelector('.picture') as HTMLElement, format);
  } finally {
    endHurry();
  }
}

async function capture(picture: HTMLElement, format: ImageFormat): Promise<Blob> {
  const { width, height } = picture.getBoundingClientRect();
  const options: Options = {
    width: width + 2 * PADDING,
    height: height + 2 * PADDING,
    style: { padding: `${PADDING}px`, boxSizing: 'border-box' },
    backgroundColor: getComputedStyle(picture.parentElement as HTMLElement).backgroundColor,
    filter: (node) => !(node instanceof Element && node.hasAttribute('data-no-image')),
    font: false,
  };
  if (format === 'png') return domToBlob(picture, { ...options, scale: 2 });
  const markup = new XMLSerializer().serializeToString(await domToForeignObjectSvg(picture, options));
  // XML cannot hold most control characters, which a user's text may have.
  return new Blob([markup.replace(/[^\P{Cc}\t\n\r]/gu, '\ufffd')], { type: 'image/svg+xml' });
}
