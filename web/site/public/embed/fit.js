// Fits each hashlab iframe to the height that it reports. A classic script, so that it needs no CORS header.
{
  const home = new URL('../frame.html', document.currentScript.src);
  const frames = () =>
    [...document.querySelectorAll('iframe')].filter((frame) => frame.src.startsWith(home.href));
  addEventListener('message', ({ data, origin, source }) => {
    if (origin !== home.origin || !Number.isFinite(data?.hashlabHeight)) return;
    const frame = frames().find((candidate) => candidate.contentWindow === source);
    if (frame) frame.style.height = `${data.hashlabHeight}px`;
  });
  // A frame that loaded before this script has already reported.
  for (const frame of frames()) frame.contentWindow?.postMessage('hashlab-measure', '*');
}
