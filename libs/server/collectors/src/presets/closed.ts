import { closedSites } from './preset';

const national = closedSites('national');
const works = closedSites('works');
const procurement = closedSites('procurement');
const city = closedSites('city');
const firm = closedSites('firm');

const captcha = '列表要求图形验证码';
const signed = '列表要求图形验证码和请求签名';
const challenge = '访问前要通过脚本验证';

/** Sites that ask for a captcha, a sign-in, a signature or a script's answer, which a collector never gives. */
export const closed = [
  national('ctbpsp', '中国招标投标公共服务平台', '全国', 'hongtu', {
    host: 'ctbpsp.com',
    reason: '有脚本验证和验证码，应答经过加密',
  }),
  works('fujian', '福建省公共资源交易电子公共服务平台', '福建', 'bidCollect', {
    host: 'ggzyfw.fujian.gov.cn',
    reason: '请求要签名，应答经过加密',
  }),
  works('gansu', '甘肃省公共资源交易网', '甘肃', 'bidCollect', {
    host: 'ggzyjy.gansu.gov.cn',
    reason: '所有网址都被防护系统拦截',
  }),
  works('guangxi-zbtb', '广西招标投标公共服务平台', '广西', 'bidCollect', {
    host: 'zbtb.gxi.gov.cn:9000',
    reason: '公告是需要密钥才能打开的 PDF',
  }),
  procurement('ccgp-sichuan', '四川政府采购网', '四川', 'zhaobiao', {
    host: 'www.ccgp-sichuan.gov.cn',
    reason: signed,
  }),
  procurement('ccgp-fujian', '福建省政府采购网', '福建', 'unnamed', {
    host: 'zfcg.czt.fujian.gov.cn',
    reason: signed,
  }),
  procurement('ccgp-jiangxi', '江西省政府采购网', '江西', 'unnamed 2026-01', {
    host: 'zfcg.jxf.gov.cn',
    reason: captcha,
  }),
  procurement('ccgp-heilongjiang', '黑龙江政府采购网', '黑龙江', 'bidsSpider', {
    host: 'hljcg.hlj.gov.cn',
    reason: captcha,
  }),
  procurement('ccgp-gansu', '甘肃政府采购网', '甘肃', 'bidsSpider', {
    host: 'www.ccgp-gansu.gov.cn',
    reason: captcha,
  }),
  procurement('ccgp-shaanxi', '陕西政府采购网', '陕西', 'bidsSpider', {
    host: 'www.ccgp-shaanxi.gov.cn',
    reason: captcha,
  }),
  procurement('ccgp-shandong', '山东政府采购网', '山东', 'ccgpShandong', {
    host: 'www.ccgp-shandong.gov.cn',
    reason: '至少采购意向的列表要求验证码',
  }),
  city('ningbo', '宁波市公共资源交易平台', '浙江', 'bidCollect', {
    host: 'jyxt.zwb.ningbo.gov.cn:4011',
    reason: '要先通过滑块验证',
  }),
  firm('ningbo-firms', '宁波市阳光采购服务平台', '浙江', 'aiMatching', {
    host: 'ygcg.nbcqjy.org',
    reason: '列表要求登录',
  }),
  firm('cscec', '中建云筑网', '全国', 'unnamed', {
    host: 'xy.yzw.cn',
    reason: '搜索要求登录，公开的只有少量推荐',
  }),
  firm('huaneng', '华能电子商务平台', '全国', 'zbcaiji', {
    host: 'ec.chng.com.cn',
    reason: challenge,
  }),
  firm('datang', '大唐集团电子商务平台', '全国', 'unnamed', {
    host: 'www.cdt-ec.com',
    reason: challenge,
  }),
  firm('cnpc', '中国石油招标投标网', '全国', 'zbcaiji', { reason: '请求经过加密，并要求验证码' }),
  firm('sinopec', '中国石化招标投标平台', '全国', 'zbcaiji', { reason: '登录后才能阅读正文' }),
];
