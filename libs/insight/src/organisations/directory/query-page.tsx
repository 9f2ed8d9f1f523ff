import { Directory } from './directory';

export default function QueryPage() {
  return (
    <Directory
      title="企业查询"
      description="按名称查找业主、同行和代理机构，查看其招投标记录与往来单位。"
    />
  );
}
