// Example collections, written for this lab: a few reports, each with the copies that a crawler might find.
import { BRIDGE, LIBRARY, RAILWAY } from '../simhash/samples.ts';

const ORCHARD =
  'A late frost has cut the apple harvest in the valley by a third, growers say. Blossom opened early in a warm March, and two cold nights in April killed much of it. Orchards higher up flowered later and escaped the frost. Cider makers expect to pay more for fruit this autumn, though growers promise that the apples which survived will be larger and sweeter than usual.';
const COMET =
  'A comet found last winter should be bright enough to see without a telescope this week. Look low in the west about an hour after sunset, well away from street lights. The comet last passed the sun nine thousand years ago, and its tail already spans ten full moons. The observatory opens its roof on Friday and Sunday if the sky stays clear.';
const MUSEUM =
  '市博物馆的青铜器展厅经过一年整修，本周六重新向公众开放。新展厅陈列文物三百余件，其中四十件是首次展出。博物馆还增设了互动区，观众可以亲手体验铸造青铜器的主要步骤。展览免费参观，观众需要提前一天在网上预约。';
const RAIN =
  '气象台预计，受冷空气影响，本周后期全省将出现一次明显的降雨过程，山区局部有暴雨。降雨结束后气温下降八度左右，早晨可能出现大雾。气象台提醒市民及时添加衣物，山区居民注意防范滑坡，农户应抓紧收割已经成熟的水稻。';

export const ENGLISH = [
  LIBRARY.text,
  BRIDGE.text,
  ORCHARD,
  LIBRARY.edited,
  COMET,
  BRIDGE.text.replace('six weeks', 'eight weeks'),
  LIBRARY.text.toUpperCase(),
  BRIDGE.text.replace('harbour', 'harbor'),
  `${ORCHARD} Share this story with a friend.`,
  `Updated: ${LIBRARY.text}`,
].join('\n\n');

export const CHINESE = [
  RAILWAY.text,
  MUSEUM,
  RAILWAY.edited,
  RAIN,
  `【转载】${MUSEUM}`,
  RAILWAY.text.replaceAll('，', ', '),
  MUSEUM.replace('周六', '周日'),
].join('\n\n');
