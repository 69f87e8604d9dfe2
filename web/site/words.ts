const en = {
  tagline: 'See hashing work, then ship the same code.',
  labs: 'Labs',
  skip: 'Skip to the lab',
  otherLanguage: '中文',
  toDark: 'Dark',
  toLight: 'Light',
  course: 'Course',
  lesson: (number: number, total: number) => `Lab ${number} of ${total}`,
  previous: 'Previous',
  next: 'Next',
  privacy: 'Everything runs on your device. Nothing that you type or drop is sent anywhere.',
  examplePost: 'See the labs in a blog post',
  licences: 'Licences',
  unknownLab: 'There is no lab at this address.',
  tooNew: 'This link was made by a newer hashlab, so its inputs were not applied.',
};

const zh: typeof en = {
  tagline: '看懂哈希怎样工作，再把同一份代码用到项目里。',
  labs: '实验',
  skip: '跳到实验',
  otherLanguage: 'English',
  toDark: '深色',
  toLight: '浅色',
  course: '课程',
  lesson: (number, total) => `第 ${number} 节，共 ${total} 节`,
  previous: '上一节',
  next: '下一节',
  privacy: '所有计算都在你的设备上完成，输入的文字和文件不会上传。',
  examplePost: '查看嵌入博客文章的示例',
  licences: '许可证',
  unknownLab: '这个地址没有对应的实验。',
  tooNew: '这个链接由更新版本的 hashlab 生成，其中的输入没有载入。',
};

export type SiteWords = typeof en;
export const siteWords = { en, zh };
