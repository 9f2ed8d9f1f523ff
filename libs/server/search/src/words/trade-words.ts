const trades = {
  工程: {
    房屋建筑: '住宅 安置房 棚户区 老旧小区 教学楼 综合楼 宿舍 厂房 钢结构 装配式',
    装修安装: '装修 幕墙 防水 保温 加固 修缮 消防 暖通 弱电 智能化',
    地基场地: '土石方 桩基 基坑 边坡 拆除 硬化 运动场',
    市政: '市政 道路 管网 供水 排水 污水 供热 燃气 路灯 亮化 停车场 公厕',
    交通: '公路 桥梁 隧道 轨道交通 铁路 码头 航道 机场 护栏',
    水利农田: '水库 河道 堤防 清淤 泵站 灌溉 饮水 高标准农田 土地整治',
    电力: '变电站 输变电 配电 光伏 风电 充电桩',
    园林环保: '绿化 景观 公园 造林 生态修复 垃圾处理 地质灾害',
  },
  货物: {
    建材: '混凝土 钢材 水泥 沥青 管材 电缆 门窗 苗木',
    机电设备: '电梯 空调 锅炉 水泵 变压器 发电机 车辆',
    信息设备: '计算机 服务器 监控 显示屏 多媒体 软件',
    其他货物: '家具 图书 医疗设备 教学设备 仪器 服装 食材',
  },
  服务: {
    工程服务: '监理 勘察 设计 测绘 检测 造价咨询 可行性研究 全过程咨询 规划',
    运营服务: '物业 保洁 环卫 保安 养护 运维 租赁',
    专业服务: '审计 评估 保险 培训 印刷',
  },
};

/** Keywords for what is bought, by trade. */
export const tradeTree = Object.entries(trades).map(([name, groups]) => ({
  name,
  children: Object.entries(groups).map(([group, words]) => ({
    name: group,
    children: words.split(' '),
  })),
}));

export const tradeWords = tradeTree.flatMap((trade) =>
  trade.children.flatMap((group) => group.children),
);
