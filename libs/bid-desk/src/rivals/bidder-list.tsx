import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { LikelyBidder } from '@tw/contract-bid-desk';
import { OrganisationActions } from '@tw/notice-screens';
import { useState } from 'react';
import { Disclosure } from './disclosure';
import { PastNoticeLink } from './past-notice-link';

function reasonsOf({
  projects: { all, listed, won, sameOwner, sameCounty, sameWork },
  local,
}: LikelyBidder) {
  const reasons = [
    `同类 ${sameWork} 个`,
    sameOwner > 0 && `本业主 ${sameOwner} 个`,
    sameCounty > 0 && `本区县 ${sameCounty} 个`,
    listed > 0 && `入围 ${listed} 个`,
    won > 0 && `中标 ${won} 个`,
  ].filter(Boolean);
  return `参与过 ${all} 个项目，其中${reasons.join('、')}${local ? '；本地企业' : ''}`;
}

const shownAtFirst = 5;
const noticeList = {
  m: 0,
  mb: 0.5,
  pl: 2.5,
  typography: 'body2',
  maxHeight: '16rem',
  overflowY: 'auto',
};

export function BidderList({ bidders }: { bidders: LikelyBidder[] }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <Box component="ol" aria-label="可能的对手" sx={{ m: 0, pl: 3.5, display: 'grid', gap: 0.5 }}>
        {bidders.slice(0, isWhole ? undefined : shownAtFirst).map((bidder) => (
          <li key={bidder.name}>
            {bidder.name}
            <OrganisationActions name={bidder.name} role="candidate" />
            <Disclosure summary={reasonsOf(bidder)}>
              <Box component="ul" sx={noticeList}>
                {bidder.notices.map((notice) => (
                  <li key={notice.id}>
                    {notice.sameWork && '【同类】'}
                    <PastNoticeLink {...notice} />
                  </li>
                ))}
              </Box>
            </Disclosure>
          </li>
        ))}
      </Box>
      {bidders.length > shownAtFirst && (
        <Button
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
          sx={{ justifySelf: 'start' }}
        >
          {isWhole ? '收起' : `全部 ${bidders.length} 家`}
        </Button>
      )}
    </>
  );
}
