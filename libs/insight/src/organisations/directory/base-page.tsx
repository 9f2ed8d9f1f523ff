import { Directory } from './directory';
import { RecordFilters } from './record-filters';

export default function BasePage() {
  return (
    <Directory
      title="企业信息库"
      description="按地区、资质和中标业绩筛选企业。选定地区后，只统计该地区的公告。"
    >
      <RecordFilters />
    </Directory>
  );
}
