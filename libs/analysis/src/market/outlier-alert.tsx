import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { outlierFieldLabels, type MarketAnalysis } from '@tw/contract';
import { formatMoney } from '@tw/ui';
import { Link as RouterLink } from 'react-router';
import { noticeAddress } from './addresses';

interface Props {
  flagged: Pick<MarketAnalysis, 'outliers' | 'outlierCount'>;
  counted: boolean;
  onChange: (counted: boolean) => void;
}

export function OutlierAlert({ flagged: { outliers, outlierCount }, counted, onChange }: Props) {
  if (outliers.length === 0) return null;
  return (
    <Alert severity="warning">
      <AlertTitle>
        {outlierCount} 笔金额异常偏大，{counted ? '已计入' : '未计入'}下方的金额
      </AlertTitle>
      金额远高于同一市场的其他项目，可能是单位有误，也可能确是特大项目，请打开公告核对。
      {outlierCount > outliers.length && `下面列出其中 ${outliers.length} 笔。`}
      <Box component="ul" sx={{ my: 0.5, pl: 2.5, maxHeight: '8rem', overflowY: 'auto' }}>
        {outliers.map((outlier) => (
          <li key={`${outlier.noticeId} ${outlier.field}`}>
            <Link
              component={RouterLink}
              to={noticeAddress(outlier)}
              color="inherit"
              underline="always"
            >
              {outlier.title}
            </Link>
            ：{outlierFieldLabels[outlier.field]} {formatMoney(outlier.fen)}
          </li>
        ))}
      </Box>
      <Button color="inherit" variant="outlined" onClick={() => onChange(!counted)}>
        {counted ? '不计入这些金额' : '仍然计入'}
      </Button>
    </Alert>
  );
}
