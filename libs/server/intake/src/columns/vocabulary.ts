/**
 * The words of column names: each meaning with its Chinese, English and pinyin spellings. Initials
 * follow the bar. A key of two meanings is for spellings that say both.
 */
export const vocabulary: Readonly<Record<string, string>> = {
  // What is spoken of
  project:
    '项目 工程 标的 业务 business biz work works project proj prj pro xiangmu gongcheng | xm gc',
  notice:
    '公告 公示 信息 标讯 通知 文章 新闻 商机 意向 notice announcement announce anno ann publicity bulletin article news info infor information gonggao gongshi xinxi | gg xx',
  tender:
    '招标 采购 招采 招投标 发包 交易 询价 比选 磋商 谈判 竞价 网上竞价 tender tendering procurement procure prcm purchase purchasing pur buy trade transaction zhaobiao caigou jiaoyi | cg jy ztb',
  submit: '投标 响应 应答 递交 提交 submit submission response toubiao | tb',
  win: '中标 成交 中选 win winning won award awarded deal success successful zhongbiao chengjiao | cj',
  /** Either of tender, submit and win. */
  bid: 'bid bids bidding',
  /** The initials of both 招标 and 中标. */
  zb: '| zb',
  contract: '合同 contract hetong | ht',
  lot: '标段 标包 分包 包 标项 包件 包组 lot section sec package pack pkg biaoduan | bd',
  build: '建设 construction construct build jianshe | js',
  file: '文件 标书 file files doc document documents wenjian | wj',
  source:
    '来源 原文 原始 原 源 跳转 source src origin original orig raw from jump laiyuan yuanwen | ly',
  site: '网站 站点 site website web',
  page: '网页 页面 页 page webpage',
  detail: '详情 详细 明细 detail details xiangqing | xq',

  // Parties
  party:
    '人 单位 方 机构 商 部门 org organ organization organisation unit entity dept department institution party ren danwei jigou | dw r',
  firm: '企业 公司 厂商 厂家 company corp enterprise ent firm comp qiye gongsi | qy gs',
  buyer: '业主 甲方 buyer purchaser tenderer tenderee owner procuring yezhu | yz',
  client: '客户 需求方 需求单位 委托人 委托单位 client customer',
  agent: '代理 agent agency proxy daili | dl dljg',
  'agent party': '招标机构 | zbdljg',
  supplier:
    '供应商 供货商 乙方 承包人 承包商 承包单位 承建方 承建单位 施工单位 supplier sup supply vendor provider contractor gongyingshang | gys',
  bidder: 'bidder bidders',
  'win party': 'winner winners awardee',
  candidate: '候选人 候选 candidate candidates houxuanren | hxr',
  first: '第一 第1 first | dy',
  second: '第二 第2 second',
  third: '第三 第3 third',
  rank: '排名 名次 排序 rank ranking',
  applicant: '法人 申报',
  contact: '联系 contact attn contactor linkman lianxi | lx',
  person: 'person people man',
  phone: '电话 手机 号码 phone tel telephone mobile dianhua | dh',
  'contact phone': '联系方式 lianxifangshi | lxfs',

  // Texts and labels
  title: '标题 题目 主题 title subject headline heading biaoti | bt',
  name: '名称 全称 姓名 名字 名 name names mingcheng | mc',
  url: '链接 连接 网址 超链接 url urls link links href uri lianjie wangzhi | lj',
  address: '地址 address addr dizhi | dz',
  body: '正文 全文 body fulltext zhengwen | zw',
  content: '内容 content contents neirong | nr',
  text: '文本 text txt',
  summary:
    '摘要 概况 概要 概述 简介 描述 需求 规模 summary abstract description desc overview brief introduction intro | gk',
  html: '源码 源代码 html',
  type: '类型 类别 种类 分类 性质 type types subtype category cate class classify classification nature leixing leibie | lb fl',
  'notice type': '栏目 频道 kind channel | gglx xxlx',
  'project type': '| xmlx',
  'tender type': '| cglx zblx',
  method: '方式 method mode way manner fangshi | fs',
  industry: '行业 industry sector hangye | hy',
  number: '编号 编码 代码 文号 单号 号 no num number code sn serial bianhao | bh dm',
  id: 'id',

  // Places
  province: '省份 省级 省 自治区 直辖市 province prov shengfen sheng | sf',
  city: '城市 地市 市州 盟市 地级市 市 city chengshi shi',
  county: '区县 县区 旗县 县 区 county district quxian | qx',
  region:
    '地区 区域 地域 省市 省市区 属地 所在地 注册地 地点 区划 行政区 辖区 region area location place zone diqu quyu didian | dq dd xzqh qh',

  // Times
  time: '时间 日期 日 期限 time date datetime day timestamp dt ts shijian riqi | sj rq',
  publish:
    '发布 发表 公布 公开 发标 发文 刊登 publish published pub public publication release released post posted issue issued fabu | fb',
  'publish party': 'issuer publisher',
  start: '开始 起始 start begin kaishi | ks',
  end: '截止 截至 结束 end close closing due stop jiezhi jieshu | jz',
  'end time': 'deadline enddate',
  'submit end': '截标 回标',
  open: '开标 开启 open opening kaibiao | kb',
  obtain:
    '报名 获取 领取 下载 发售 售卖 购买 signup sign register registration enroll apply get obtain acquire download sale baoming huoqu | bm hq',
  visit: '踏勘 现场踏勘 visit',
  question: '提问 question questions',
  period: '工期 period duration gongqi | gq',
  perform: '履约 履行 服务期 交货期',
  valid: '有效期 有效期至 到期 valid until expiry expire',

  // Money
  amount:
    '金额 价格 价 总价 总额 额 造价 价款 报价 amount amt price money sum value jine jiage jia | je jg j',
  budget: '预算 budget yusuan | ys',
  ceiling: '控制价 限价 拦标价 ceiling control ctl limit kongzhijia xianjia | kzj xj',
  estimate: '估算 估价 概算 预估 estimate estimated',
  invest: '投资 investment invest touzi | tz',
  deposit: '保证金 deposit bond margin baozhengjin | bzj',
  rate: '费率',
  currency: '币种 货币 currency',
  fund: '资金 fund funds funding zijin | zj',

  // Approvals and registers
  approve: '审批 批复 备案 办结 办理 核准 approval approve approved | sp',
  matter: '事项 matter',
  result: '结果 result',
  state: '状态 status state | zt',
  stage: '阶段 进展 stage phase | jd',
  update: '更新 update updated',
  qualification: '资质 资质项 qualification qualifications zizhi | zz',
  demand: '要求 所需 requirement req required | yq',
  grade: '等级 级别 评级 grade level | dj',
  family: '大类 序列',
  credit: '信用 诚信 credit',
  score: '分 分值 得分 评分 score',
  scope: '范围 scope range | fw',
  evaluate: '评标 评审 evaluation | pb',
  rule: '办法 方法 | bf',

  /** What a tool calls a column that nobody has named. */
  nameless: '字段 列 field column col unnamed',
  /** Words that make a column something that is not imported, whatever else its name says. */
  aside: `
    采集 抓取 爬取 爬虫 入库 创建 录入 导入 导出 修改 删除 推送 附件 图片 平台 列表 首页 父 费 单价 售价 数量 个数 比例 序号 关键词 关键字
    邮箱 邮编 传真 专家 监督 监管 主管 银行 账号 是否 品牌 型号 规格 签订 签约 备注 经理 负责人 代表 上级 历史 上次 去年 往年 剩余 节约 最低 平均 累计 行号
    crawl crawled crawler spider scrape scraped fetch fetched collect collected create created insert add save modify modified sync
    attach attachment attachments annex pdf img image pic logo icon platform list index home base parent api fee count
    quantity ratio keyword keywords email mail fax zip expert bank account is has flag brand model remark manager min avg md5 hash
    uuid guid fen cent cents usd user author editor | fj`,
  /** Words that change nothing. */
  '': `
    的 及 和 与 或 总 所在 所属 所处 归属 行政 主要 具体 当前 最高 最终 计划 预计 本次 拟 含税 证书 完整 简要 标准 政府 实施 一级
    the of and or at on s show label display str string cn zh total max highest full main clean cleaned plain final plan planned belong gov data
    fields item items record meta metadata extracted parsed basic | ss sz z`,
};
