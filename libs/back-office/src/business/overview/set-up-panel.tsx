import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import type { SetUpStep } from '@tw/contract-office';
import { Aside, Panel, TextLink, useSite } from '@tw/ui';

/** Keys and passwords are server settings, so no page takes them. */
const stepWords: Record<SetUpStep, { title: string; hint: string; path?: string }> = {
  data: {
    title: '导入公告',
    hint: '还没有任何公告，会员查不到内容。',
    path: paths.officeImport,
  },
  payment: {
    title: '开通收款',
    hint: '会员还不能付款。在服务器上设置微信支付、支付宝或对公账户，见 docs/payments.md。',
  },
  sms: {
    title: '接入短信',
    hint: '访客还不能自行注册或找回密码。在服务器上设置，见 docs/messaging.md。',
  },
  mail: { title: '接入邮件', hint: '订阅还不能推送到邮箱。在服务器上设置，见 docs/messaging.md。' },
  filingNumber: { title: '填写备案号', hint: '它显示在每个页面的页脚。', path: paths.officeBrand },
  phones: { title: '填写客服电话', hint: '会员现在看到的是占位号码。', path: paths.officeBrand },
};

export function SetUpPanel({ steps }: { steps: SetUpStep[] }) {
  const { pages } = useSite();
  return (
    <Panel title={`还有 ${steps.length} 项待设置`}>
      <Box
        component="ul"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 16rem), 1fr))',
          gap: 2,
          m: 0,
          p: 0,
          listStyle: 'none',
        }}
      >
        {steps
          .map((step) => stepWords[step])
          .map(({ title, hint, path }) => (
            <Box
              component="li"
              key={title}
              sx={{ pl: 1.25, borderLeft: 3, borderColor: 'warning.light' }}
            >
              {path && pages.some((page) => page.path === path) ? (
                <TextLink to={path}>{title}</TextLink>
              ) : (
                title
              )}
              <Aside>{hint}</Aside>
            </Box>
          ))}
      </Box>
    </Panel>
  );
}
