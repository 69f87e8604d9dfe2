import type { Language } from '#ui/words.ts';

// The data has names in Latin letters only, a few of them misspelt or out of date.
const CORRECTED: Record<string, string | undefined> = {
  Shenyeng: 'Shenyang',
  Shijianzhuang: 'Shijiazhuang',
  Xian: 'Xi’an',
  Rangoon: 'Yangon',
};

const CHINESE: Record<string, string | undefined> = {
  ...{
    Beijing: '北京',
    Shanghai: '上海',
    Guangzhou: '广州',
    Shenzhen: '深圳',
    Tianjin: '天津',
    Wuhan: '武汉',
  },
  ...{
    Chongqing: '重庆',
    Chengdu: '成都',
    Shenyeng: '沈阳',
    Xian: '西安',
    Harbin: '哈尔滨',
    Nanjing: '南京',
  },
  ...{ Changchun: '长春', Taiyuan: '太原', Dalian: '大连', Hangzhou: '杭州', Jinan: '济南', Guiyang: '贵阳' },
  ...{ Changsha: '长沙', Zhengzhou: '郑州', Lanzhou: '兰州', Qingdao: '青岛', Shijianzhuang: '石家庄' },
  ...{
    Nanchang: '南昌',
    Kunming: '昆明',
    Urumqi: '乌鲁木齐',
    Tangshan: '唐山',
    Hefei: '合肥',
    Haikou: '海口',
  },
  ...{
    Xiamen: '厦门',
    Nanning: '南宁',
    Hohhot: '呼和浩特',
    Baoding: '保定',
    'Hong Kong': '香港',
    Taipei: '台北',
  },
  ...{ Tokyo: '东京', Osaka: '大阪', Seoul: '首尔', Manila: '马尼拉', Bangkok: '曼谷', Singapore: '新加坡' },
  ...{
    Jakarta: '雅加达',
    'Ho Chi Minh City': '胡志明市',
    Rangoon: '仰光',
    Dhaka: '达卡',
    Kolkata: '加尔各答',
  },
  ...{
    Delhi: '德里',
    Mumbai: '孟买',
    Bengaluru: '班加罗尔',
    Karachi: '卡拉奇',
    Tehran: '德黑兰',
    Riyadh: '利雅得',
  },
  ...{
    Moscow: '莫斯科',
    Istanbul: '伊斯坦布尔',
    London: '伦敦',
    Paris: '巴黎',
    Berlin: '柏林',
    Madrid: '马德里',
  },
  ...{ Cairo: '开罗', Lagos: '拉各斯', Kinshasa: '金沙萨', Johannesburg: '约翰内斯堡', Sydney: '悉尼' },
  ...{ Melbourne: '墨尔本', Brisbane: '布里斯班', Perth: '珀斯', Adelaide: '阿德莱德', 'New York': '纽约' },
  ...{
    'Los Angeles': '洛杉矶',
    Chicago: '芝加哥',
    Toronto: '多伦多',
    'Mexico City': '墨西哥城',
    Lima: '利马',
  },
  ...{
    Bogota: '波哥大',
    'Sao Paulo': '圣保罗',
    'Rio de Janeiro': '里约热内卢',
    'Buenos Aires': '布宜诺斯艾利斯',
  },
};

export const cityName = (name: string, language: Language): string =>
  (language === 'zh' && CHINESE[name]) || (CORRECTED[name] ?? name);
