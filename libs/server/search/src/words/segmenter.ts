import { seedSynonyms } from './seed-synonyms';
import { tradeWords } from './trade-words';

interface Segment {
  word: string;
  /** Whether it names a thing or a piece of work, and not a place, a number or the procedure. */
  telling: boolean;
}

export type Segmenter = (text: string) => Segment[];

const procedural = new Set(
  `项目 工程 招标 投标 中标 采购 公告 公示 公开 结果 成交 竞争性 磋商 谈判 询价 单一 来源 标段 候选人 变更 更正 合同
  建设 服务 施工 有限公司 有限责任 公司 年度 关于 政府 人民政府 政府采购 中心 管理局 委员会 办事处 街道 管理 相关 及其
  配套 重新 资格 预审 评标 单位 名称 编号 信息 进行 所需 实施 工作 综合 配套工程 公开招标 管理处 工程施工 工程项目 建设项目 建设工程 管理站`.split(
    /\s+/,
  ),
);

const lexicon = new Set([...tradeWords, ...seedSynonyms.flat()]);

async function load(): Promise<Segmenter> {
  const [{ Jieba }, { dict }] = await Promise.all([
    import('@node-rs/jieba'),
    import('@node-rs/jieba/dict.js'),
  ]);
  const jieba = Jieba.withDict(dict);
  jieba.loadDict(Buffer.from([...lexicon].map((word) => `${word} 20000 n`).join('\n')));
  return (text) =>
    jieba.tag(text, false).map(({ word, tag }) => ({
      word,
      telling:
        word.length > 1 &&
        !procedural.has(word) &&
        (lexicon.has(word) || /^(n|nz|vn|v|l)$/.test(tag)),
    }));
}

let loading: Promise<Segmenter> | undefined;

/** The dictionary is large, so it is loaded by the first suggestion, and never by a command. */
export const loadSegmenter = () => (loading ??= load());
