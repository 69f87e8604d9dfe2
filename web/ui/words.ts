export type Language = 'en' | 'zh';

/** A lab's dictionaries. Type `zh` as `typeof en`, so that a missing line fails the type check. */
export type Dictionaries<Words> = Record<Language, Words>;

/** Every lab asks one question, answers it in two or three sentences, and suggests one thing to try. */
export interface LabWords {
  title: string;
  intro: string;
  tryThis: string;
}

export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh' : 'en');

const en = {
  tryThis: 'Try this',
  presets: 'Examples',
  picture: 'Picture',
  stale: 'This still shows the last valid input.',
  copy: 'Copy',
  copyNamed: (what: string) => `Copy ${what}`,
  copied: 'Copied',
  copyFailed: 'Select and copy by hand',
  code: 'JavaScript',
  share: 'Share',
  embed: 'Embed',
  image: 'Save image',
  player: 'Steps',
  play: 'Play',
  pause: 'Pause',
  restart: 'Back to the start',
  back: 'Step back',
  forward: 'Step forward',
  scrub: 'Step',
  speed: 'Speed',
  stepOf: (step: number, last: number) => `Step ${step} of ${last}`,
  working: 'Working',
  cancel: 'Cancel',
  cancelled: 'Cancelled.',
  retry: 'Run again',
  failed: (reason: string) => `That did not work: ${reason}`,
  dropFiles: 'Drop files here, or',
  dropFile: 'Drop a file here, or',
  chooseFiles: 'Choose files',
  chooseFile: 'Choose a file',
  chooseFolder: 'Choose a folder',
};

const zh: typeof en = {
  tryThis: '试一试',
  presets: '示例',
  picture: '图示',
  stale: '这里显示的仍是上一次有效输入的结果。',
  copy: '复制',
  copyNamed: (what) => `复制${/^[ -~]/.test(what) ? ' ' : ''}${what}`,
  copied: '已复制',
  copyFailed: '请选中后手动复制',
  code: 'JavaScript',
  share: '分享',
  embed: '嵌入',
  image: '保存图片',
  player: '分步演示',
  play: '播放',
  pause: '暂停',
  restart: '回到开头',
  back: '上一步',
  forward: '下一步',
  scrub: '步骤',
  speed: '速度',
  stepOf: (step, last) => `第 ${step} 步，共 ${last} 步`,
  working: '正在计算',
  cancel: '取消',
  cancelled: '已取消。',
  retry: '重新运行',
  failed: (reason) => `操作失败：${reason}`,
  dropFiles: '把文件拖到这里，或',
  dropFile: '把文件拖到这里，或',
  chooseFiles: '选择文件',
  chooseFile: '选择文件',
  chooseFolder: '选择文件夹',
};

export type SharedWords = typeof en;
export const sharedWords: Dictionaries<SharedWords> = { en, zh };
