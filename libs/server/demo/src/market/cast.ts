import type { Sector } from './trades';

/** The places are real, so that region filters work. Every organisation in them is invented. */
export interface Place {
  province: string;
  city: string;
  counties: string[];
  dialCode: string;
}

export const places: Place[] = [
  {
    province: '江苏省',
    city: '南京市',
    counties: ['江宁区', '浦口区', '六合区', '溧水区'],
    dialCode: '025',
  },
  {
    province: '广东省',
    city: '广州市',
    counties: ['番禺区', '花都区', '增城区', '南沙区'],
    dialCode: '020',
  },
  { province: '湖北省', city: '武汉市', counties: ['江夏区', '黄陂区', '蔡甸区'], dialCode: '027' },
  {
    province: '浙江省',
    city: '杭州市',
    counties: ['萧山区', '余杭区', '富阳区'],
    dialCode: '0571',
  },
  { province: '四川省', city: '成都市', counties: ['双流区', '郫都区', '金堂县'], dialCode: '028' },
  {
    province: '江苏省',
    city: '苏州市',
    counties: ['吴江区', '相城区', '吴中区'],
    dialCode: '0512',
  },
  {
    province: '山东省',
    city: '济南市',
    counties: ['历城区', '章丘区', '长清区'],
    dialCode: '0531',
  },
  {
    province: '安徽省',
    city: '合肥市',
    counties: ['肥西县', '长丰县', '包河区'],
    dialCode: '0551',
  },
  { province: '陕西省', city: '西安市', counties: ['临潼区', '高陵区', '蓝田县'], dialCode: '029' },
  {
    province: '福建省',
    city: '泉州市',
    counties: ['惠安县', '安溪县', '洛江区'],
    dialCode: '0595',
  },
];

const firstCharacters = [...'砚岚澄栖屿棠翎珩槿溪岫芮'];
const secondCharacters = [...'川禾汀峤渚筠朔沅樾垣澜'];

/** Two characters that sound like a name and are chosen to be nobody's. */
export const coinedName = (serial: number) =>
  `${firstCharacters[serial % firstCharacters.length]}${secondCharacters[serial % secondCharacters.length]}`;

const ownerTypes: Record<Sector, string> = {
  城建: '新城建设发展有限公司',
  交通: '交通建设投资有限公司',
  水务: '水务发展有限公司',
  教育: '教育发展中心',
  医疗: '医疗健康管理中心',
  能源: '能源开发有限公司',
};

const serialOf = (text: string) =>
  [...text].reduce((sum, character) => sum + character.charCodeAt(0), 0);
const bare = (region: string) => region.slice(0, -1);

export const ownerIn = ({ city }: Place, county: string, sector: Sector) =>
  `${bare(city)}${coinedName(serialOf(county))}${ownerTypes[sector]}`;

export const agentsIn = ({ province }: Place) =>
  ['工程咨询有限公司', '招标代理有限公司', '项目管理有限公司'].map(
    (type) => `${bare(province)}${coinedName(serialOf(province + type))}${type}`,
  );

export const firmsIn = ({ province }: Place, firmType: string) =>
  Array.from(
    { length: 7 },
    (_, index) =>
      `${bare(province)}${coinedName(serialOf(province + firmType) + index * 5)}${firmType}`,
  );
