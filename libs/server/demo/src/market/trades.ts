export type Sector = '城建' | '交通' | '水务' | '教育' | '医疗' | '能源';

/** A line of work, with the words and sums that its notices usually hold. */
export interface Trade {
  sector: Sector;
  subjects: string[];
  /** The last word of the title: what is being bought. */
  work: string;
  scope: string;
  budgetWan: [low: number, high: number];
  /** Ends the names of the firms that bid. */
  firmType: string;
  /** Works go by the tendering law and name a qualification; the rest is government procurement. */
  works?: { qualification: string; grades: string[]; lead: string };
}

const contracting = (qualification: string, specialty: string) => ({
  qualification,
  grades: ['三级', '二级', '一级'],
  lead: `项目经理须具备${specialty}专业二级及以上注册建造师执业资格`,
});

const municipal = contracting('市政公用工程施工总承包', '市政公用工程');
const building = contracting('建筑工程施工总承包', '建筑工程');

export const trades: Trade[] = [
  {
    sector: '城建',
    subjects: [
      '市政道路提升改造工程',
      '雨污分流管网改造工程',
      '污水处理厂扩建工程',
      '市政桥梁维修加固工程',
      '供水管网更新工程',
    ],
    work: '施工',
    scope: '道路、排水、照明、交通安全设施及附属工程',
    budgetWan: [400, 16000],
    firmType: '市政工程有限公司',
    works: municipal,
  },
  {
    sector: '城建',
    subjects: [
      '安置房建设项目',
      '老旧小区改造工程',
      '产业园标准厂房建设项目',
      '保障性租赁住房项目',
    ],
    work: '施工',
    scope: '土建、安装、装饰装修、消防及室外配套工程',
    budgetWan: [800, 42000],
    firmType: '建设集团有限公司',
    works: building,
  },
  {
    sector: '教育',
    subjects: ['实验学校教学楼新建工程', '幼儿园改扩建工程', '中学体育馆建设项目'],
    work: '施工',
    scope: '主体结构、给排水、电气、暖通及运动场地工程',
    budgetWan: [600, 12000],
    firmType: '建设集团有限公司',
    works: building,
  },
  {
    sector: '交通',
    subjects: ['农村公路提档升级工程', '连接线公路改建工程', '公路危桥改造工程'],
    work: '施工',
    scope: '路基、路面、桥涵及沿线设施工程',
    budgetWan: [500, 26000],
    firmType: '路桥工程有限公司',
    works: contracting('公路工程施工总承包', '公路工程'),
  },
  {
    sector: '水务',
    subjects: ['河道综合治理工程', '水库除险加固工程', '灌区续建配套工程', '排涝泵站改建工程'],
    work: '施工',
    scope: '清淤疏浚、堤防护岸、配套建筑物及金属结构安装',
    budgetWan: [300, 11000],
    firmType: '水利建设有限公司',
    works: contracting('水利水电工程施工总承包', '水利水电工程'),
  },
  {
    sector: '城建',
    subjects: ['滨水公园绿化景观工程', '道路绿化提升工程', '口袋公园建设工程'],
    work: '施工',
    scope: '绿化种植、园路铺装、景观小品及两年养护',
    budgetWan: [200, 4500],
    firmType: '市政工程有限公司',
    works: municipal,
  },
  {
    sector: '能源',
    subjects: ['110kV 输变电工程', '10kV 配电网改造工程', '分布式光伏发电项目'],
    work: '施工',
    scope: '变配电设备安装、线路敷设及调试',
    budgetWan: [400, 9000],
    firmType: '电力工程有限公司',
    works: contracting('电力工程施工总承包', '机电工程'),
  },
  {
    sector: '城建',
    subjects: ['市政道路新建工程', '综合管廊工程', '海绵城市建设项目'],
    work: '监理',
    scope: '施工准备、施工及保修阶段的全过程监理',
    budgetWan: [60, 700],
    firmType: '工程监理有限公司',
    works: {
      qualification: '市政公用工程监理',
      grades: ['乙级', '甲级'],
      lead: '总监理工程师须具备市政公用工程专业注册监理工程师资格',
    },
  },
  {
    sector: '医疗',
    subjects: ['医院门诊综合楼项目', '康养中心建设项目'],
    work: '勘察设计',
    scope: '工程勘察、方案设计、初步设计及施工图设计',
    budgetWan: [80, 1200],
    firmType: '设计研究院有限公司',
    works: {
      qualification: '工程设计建筑行业',
      grades: ['乙级', '甲级'],
      lead: '项目负责人须具备一级注册建筑师资格',
    },
  },
  {
    sector: '城建',
    subjects: ['住宅电梯更新', '智慧路灯设备', '环卫作业车辆'],
    work: '采购项目',
    scope: '设备供货、安装调试、验收及三年质保',
    budgetWan: [80, 1800],
    firmType: '机电设备有限公司',
  },
  {
    sector: '教育',
    subjects: ['校园安防监控系统', '智慧教室信息化设备'],
    work: '采购项目',
    scope: '软硬件供货、系统集成及培训',
    budgetWan: [50, 900],
    firmType: '信息技术有限公司',
  },
  {
    sector: '医疗',
    subjects: ['院区物业管理服务', '院区绿化养护服务'],
    work: '采购项目',
    scope: '保洁、秩序维护、绿化及设施日常维护，服务期一年',
    budgetWan: [60, 800],
    firmType: '物业服务有限公司',
  },
];
