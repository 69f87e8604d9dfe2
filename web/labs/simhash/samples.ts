// Example texts, written for these labs. The English ones are short enough that weights are plain counts.
export const LIBRARY = {
  text: 'The library is adding forty desks upstairs, after readers asked for somewhere quiet to study. From next month the library will stay open until ten, and readers can book desks a week ahead. Children keep the ground floor, where story hour moves to Saturday morning.',
  get edited() {
    return this.text.replace('upstairs', 'downstairs');
  },
};

export const BRIDGE = {
  text: 'Engineers closed the old river bridge on Monday when an inspection found rust inside two cables. Repairs to the bridge should take six weeks, weather permitting. Until then buses cross at the harbour, while a free ferry carries cyclists over the river every half hour.',
};

export const RAILWAY = {
  text: '新建的城际铁路将于下月正式通车，全程运行时间从三小时缩短到五十分钟。铁路沿线共设八座车站，每座车站都能直接换乘公交。开通初期每天安排二十对列车，早晚高峰加密班次。旅客可以提前两周购票，学生和老人享受半价优惠。',
  get edited() {
    return this.text.replace('五十', '四十');
  },
};
