import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { updateCompanyInfo } from '@tw/contract';
import { Check, Panel } from '@tw/ui';

const { useMutation: useSaveCompany } = endpoint(updateCompanyInfo).mutation({
  invalidates: ['Company', 'Viewer'],
});

/** Until a company says that its list is whole, a licence that is not on it proves nothing. */
export function LicencesPanel({ isListed, editable }: { isListed: boolean; editable: boolean }) {
  const [save, { isLoading }] = useSaveCompany();
  const answer = (licencesListed: boolean) =>
    save({ licencesListed, seen: { licencesListed: isListed } });

  return (
    <Panel title="许可证和资质分项">
      <Typography color="textSecondary">
        有的公告还要求承装（修、试）、压力管道、公路养护等许可证，或资质的某个分项、设计专业。
        {isListed
          ? '上面没有登记的，按未持有判断。'
          : '请把持有的添加到上面再勾选。勾选之前，这类要求一律显示“资质待核”。'}
      </Typography>
      <Check
        label="持有的许可证和分项都已登记"
        disabled={!editable || isLoading}
        checked={isListed}
        onChange={answer}
      />
    </Panel>
  );
}
