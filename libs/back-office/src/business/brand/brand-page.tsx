import Alert from '@mui/material/Alert';
import { getTerms, paths, type InputOf } from '@tw/contract';
import { publishTerms, updateBrand } from '@tw/contract-office';
import { ButtonLink, formatDay, PageLayout, Panel, QueryState, useBrandSettings } from '@tw/ui';
import { type Field, FormButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';
import { Facts } from '../facts';
import { sectionsOf, textOf } from './terms-text';

const update = staffAction(updateBrand, 'Brand', 'Viewer');
const useTerms = staffQuery(getTerms);
const publish = staffAction(publishTerms, 'Terms');

const fields: Field<InputOf<typeof updateBrand>>[] = [
  { name: 'name', label: '名称', required: true },
  { name: 'tagline', label: '宣传语' },
  { name: 'phone', label: '服务热线', required: true, half: true },
  { name: 'landLine', label: '固定电话', required: true, half: true },
  { name: 'footerText', label: '页脚文字' },
  { name: 'filingNumber', label: '备案号' },
  {
    name: 'constructionCourse',
    label: '数据看板和新手引导',
    kind: 'switch',
    hint: '关闭后，会员登录即进入招标订阅',
  },
];

const shown = (value: string | boolean) =>
  typeof value === 'string' ? value : value ? '开启' : '关闭';

function SettingsPanel() {
  const settings = useBrandSettings();
  return (
    <Panel
      title="品牌设置"
      actions={
        settings.data && (
          <FormButton
            label="编辑"
            title="品牌设置"
            submitLabel="保存"
            initial={settings.data}
            record={settings.data}
            fields={fields}
            action={update}
          />
        )
      }
    >
      <QueryState query={settings}>
        {(brand) => (
          <Facts
            facts={Object.fromEntries(fields.map(({ name, label }) => [label, shown(brand[name])]))}
          />
        )}
      </QueryState>
    </Panel>
  );
}

function TermsPanel() {
  const terms = useTerms();
  const actions = terms.data && (
    <>
      <ButtonLink to={paths.terms}>阅读全文</ButtonLink>
      <FormButton
        wide
        label="发布新版"
        submitLabel="发布"
        done="已发布"
        disabled={terms.data.upcoming !== null}
        initial={{ title: terms.data.current.title, text: textOf(terms.data.current.sections) }}
        fields={[
          { name: 'title', label: '标题', required: true },
          {
            name: 'text',
            label: '正文',
            kind: 'lines',
            hint: '以 # 开头的行是一节的标题，其余每行是一段',
            required: true,
          },
        ]}
        action={publish}
        toInput={({ title, text }) => ({ title, sections: sectionsOf(text) })}
      >
        发布后不能撤回。所有会员会收到站内消息，30 天后生效，届时须重新同意；还没有会员时立即生效。
      </FormButton>
    </>
  );
  return (
    <Panel title="服务条款" actions={actions}>
      <QueryState query={terms}>
        {({ current, upcoming }) => (
          <>
            <Facts
              facts={{
                标题: current.title,
                现行版本: `第 ${current.version} 版`,
                生效日期: formatDay(current.effectiveAt),
              }}
            />
            {upcoming && (
              <Alert severity="info" sx={{ mt: 2 }}>
                第 {upcoming.version} 版将于 {formatDay(upcoming.effectiveAt)}{' '}
                生效，之后才能发布下一版。
              </Alert>
            )}
          </>
        )}
      </QueryState>
    </Panel>
  );
}

export default function BrandPage() {
  return (
    <PageLayout title="品牌与条款" description="只影响本品牌。">
      <SettingsPanel />
      <TermsPanel />
    </PageLayout>
  );
}
