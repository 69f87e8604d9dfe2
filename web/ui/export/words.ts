const en = {
  link: 'Link',
  linkNote:
    'The link holds what you typed, after the #, where no server sees it. Anyone who has the link can read it.',
  secretsNote: 'Passwords and keys are left out.',
  tooLong: (limit: string) =>
    `The inputs are too long for a link or a snippet: the limit is ${limit} characters.`,
  notHosted:
    'This copy is not on a web server. Host the folder dist/site, and put its address in place of your.site.',
  form: 'Form',
  element: 'Element',
  iframe: 'Iframe',
  image: 'Image with a link',
  elementNote: 'One script tag serves every lab in the post.',
  iframeNote: 'The script fits the frame to its content. Without it, the frame keeps the height given.',
  imageNote: 'For sites that allow no scripts: save the image and upload it beside the post.',
  pictureOnly: 'Picture only',
  autoplay: 'Autoplay',
  snippet: 'HTML',
  preview: 'Preview',
  save: (format: string) => `Save ${format}`,
  formatsNote: 'PNG opens everywhere. SVG stays sharp at any size, and is for web pages and browsers.',
};

const zh: typeof en = {
  link: '链接',
  linkNote: '你输入的内容写在链接的 # 之后，不会发给服务器；但拿到链接的人都能看到。',
  secretsNote: '口令和密钥不会写入。',
  tooLong: (limit) => `输入太长，无法写入链接或代码片段：上限是 ${limit} 个字符。`,
  notHosted: '当前页面不在 Web 服务器上。请部署 dist/site 文件夹，再把 your.site 换成它的地址。',
  form: '形式',
  element: '自定义元素',
  iframe: 'iframe',
  image: '带链接的图片',
  elementNote: '一篇文章里的所有实验只需一个 script 标签。',
  iframeNote: '脚本会让框架高度贴合内容；去掉脚本则保持给定的高度。',
  imageNote: '适用于不允许脚本的网站：保存图片，再上传到文章旁边。',
  pictureOnly: '只显示图',
  autoplay: '自动播放',
  snippet: 'HTML',
  preview: '预览',
  save: (format) => `保存 ${format}`,
  formatsNote: 'PNG 到处都能打开；SVG 缩放不失真，适合网页和浏览器。',
};

export const exportWords = { en, zh };
