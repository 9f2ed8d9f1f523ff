import { sitemap } from '@tw/contract';
import { addKnownSites, type KnownSite, listKnownSites } from '@tw/contract-intake';
import {
  Aside,
  ChoiceFilter,
  type Column,
  DataTable,
  Empty,
  FilterBar,
  PageLayout,
  Panel,
  QueryState,
  SearchFilter,
  StatusChip,
  type Tone,
  useListFilters,
} from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { provinces } from '@tw/vocabulary';
import { staffAction, staffQuery } from '../../staff-calls';
import { labelledBySelf } from '../labelled-by-self';
import { termsOfUse } from './source-fields';

const useSites = staffQuery(listKnownSites);
const add = staffAction(addKnownSites);

const nationwide = '全国';

const states: Record<KnownSite['state'], { label: string; tone: Tone }> = {
  closed: { label: '无法采集', tone: 'bad' },
  absent: { label: '未添加', tone: 'plain' },
  off: { label: '已添加，未启用', tone: 'waiting' },
  on: { label: '已启用', tone: 'good' },
};

const canTurnOn = ({ state }: KnownSite) => state === 'absent' || state === 'off';

function TurnOn({
  label,
  sites,
  variant,
}: {
  label: string;
  sites: KnownSite[];
  variant?: 'contained';
}) {
  const input = { names: sites.map(({ name }) => name), enabled: true };
  return (
    <ConfirmButton
      label={label}
      submitLabel="启用"
      variant={variant}
      disabled={sites.length === 0}
      action={add}
      input={input}
    >
      服务器将定时读取：{sites.map((site) => site.label).join('、')}。{termsOfUse}
    </ConfirmButton>
  );
}

const columns: Column<KnownSite>[] = [
  {
    title: '站点',
    wraps: true,
    cell: ({ label, address }) => (
      <>
        {label}
        <Aside>{address}</Aside>
      </>
    ),
  },
  { title: '地区', cell: ({ province }) => province ?? nationwide },
  { title: '类别', cell: ({ siteClass }) => siteClass },
  { title: '依据和说明', wraps: true, cell: ({ basis }) => basis },
  { title: '记录于', cell: ({ seen }) => seen },
  { title: '状态', cell: ({ state }) => <StatusChip {...states[state]} /> },
  {
    title: '操作',
    align: 'right',
    cell: (site) => (
      <>
        {site.state === 'absent' && (
          <ConfirmButton label="添加" action={add} input={{ names: [site.name], enabled: false }}>
            “{site.label}”添加后处于停用状态，可以先在它的设置中试运行。
          </ConfirmButton>
        )}
        {canTurnOn(site) && <TurnOn label="启用" sites={[site]} />}
      </>
    ),
  },
];

function Sites({ all }: { all: KnownSite[] }) {
  const { filters, bind } = useListFilters('province', 'siteClass', 'words');
  const { province, siteClass, words = '' } = filters;
  const sites = all.filter(
    (site) =>
      (!province || (site.province ?? nationwide) === province) &&
      (!siteClass || site.siteClass === siteClass) &&
      `${site.label} ${site.address ?? ''}`.includes(words),
  );
  const waiting = sites.filter(canTurnOn);
  return (
    <>
      <FilterBar>
        <ChoiceFilter
          label="地区"
          choices={labelledBySelf([nationwide, ...provinces])}
          {...bind('province')}
        />
        <ChoiceFilter
          label="类别"
          choices={labelledBySelf(all.map((site) => site.siteClass))}
          {...bind('siteClass')}
        />
        <SearchFilter label="名称或网址" {...bind('words')} />
        {province && (
          <TurnOn variant="contained" label={`启用这 ${waiting.length} 个站点`} sites={waiting} />
        )}
      </FilterBar>
      {sites.length > 0 ? (
        <DataTable label="站点目录" columns={columns} rows={sites} rowKey={({ name }) => name} />
      ) : (
        <Empty title="目录中没有这样的站点" hint="可以在“采集来源”中粘贴它的列表页网址。" />
      )}
    </>
  );
}

export default function KnownSitesPage() {
  const query = useSites();
  return (
    <PageLayout
      title={sitemap.officeKnownSites.title}
      description="选择地区后，可以一次启用全省的站点。目录依据公开的记录整理，均未在真实网站上运行过。"
    >
      <Panel flush>
        <QueryState query={query}>{(all) => <Sites all={all} />}</QueryState>
      </Panel>
    </PageLayout>
  );
}
