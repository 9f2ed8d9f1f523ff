/** The provinces by their two-digit code. Cities and counties come from the server. */
export const provinceNames: Readonly<Record<string, string>> = {
  11: '北京市',
  12: '天津市',
  13: '河北省',
  14: '山西省',
  15: '内蒙古自治区',
  21: '辽宁省',
  22: '吉林省',
  23: '黑龙江省',
  31: '上海市',
  32: '江苏省',
  33: '浙江省',
  34: '安徽省',
  35: '福建省',
  36: '江西省',
  37: '山东省',
  41: '河南省',
  42: '湖北省',
  43: '湖南省',
  44: '广东省',
  45: '广西壮族自治区',
  46: '海南省',
  50: '重庆市',
  51: '四川省',
  52: '贵州省',
  53: '云南省',
  54: '西藏自治区',
  61: '陕西省',
  62: '甘肃省',
  63: '青海省',
  64: '宁夏回族自治区',
  65: '新疆维吾尔自治区',
  71: '台湾省',
  81: '香港特别行政区',
  82: '澳门特别行政区',
};

export const provinces = Object.values(provinceNames);

/** 广西壮族自治区 → 广西 */
export const shortProvince = (province: string) =>
  province.replace(/(省|市|(壮族|回族|维吾尔)?自治区|特别行政区)$/, '');

/** The full name of a province as people write it (江苏, 广西区, 兵团), or null. */
export function findProvince(written: string): string | null {
  const name = written.trim();
  if (name.includes('兵团')) return '新疆维吾尔自治区';
  const short = shortProvince(name).replace(/区$/, '');
  return provinces.find((province) => shortProvince(province) === short) ?? null;
}
