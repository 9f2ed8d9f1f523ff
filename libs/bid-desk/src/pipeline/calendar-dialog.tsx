import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { paths } from '@tw/contract';
import { getBidCalendarAddress, resetBidCalendarAddress } from '@tw/contract-bid-desk';
import { PlainDialog, CodeBlock, QueryState, TextLink } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { deskAction, deskMutation, deskQuery } from '../desk-calls';

const { useQuery: useAddress } = deskQuery(getBidCalendarAddress);
const useMakeAddress = deskMutation(resetBidCalendarAddress);
const reset = deskAction(resetBidCalendarAddress);

export function CalendarDialog({ onClose }: { onClose: () => void }) {
  const query = useAddress();
  const [make, { isLoading }] = useMakeAddress();
  const replace = query.data?.url && (
    <ConfirmButton danger label="更换地址" done="已更换" action={reset} input={{}}>
      旧地址立即失效，已订阅的日历需要重新添加。
    </ConfirmButton>
  );

  return (
    <PlainDialog
      title="提醒与日历"
      onClose={onClose}
      actions={replace}
      sx={{ display: 'grid', gap: 1.5 }}
    >
      <Typography>
        每个日期之前的第 3 个和第 1 个工作日，以及当天，早上 8 点提醒负责人。除站内信外，还可以在
        <TextLink to={paths.push} underline="always" onClick={onClose}>
          推送设置
        </TextLink>
        的“收藏的项目”里勾选邮箱或群机器人。
      </Typography>
      <Typography>
        在手机或电脑的日历里“添加订阅日历”并填入下面的地址，看板上的日期就会同步过去。知道地址的人都能看到这些日程，请勿外传。
      </Typography>
      <QueryState query={query}>
        {({ url }) =>
          url ? (
            <CodeBlock label="日历地址" text={url} />
          ) : (
            <Button variant="contained" loading={isLoading} onClick={() => void make()}>
              生成日历地址
            </Button>
          )
        }
      </QueryState>
    </PlainDialog>
  );
}
