import Box from '@mui/material/Box';
import type { NoticeDetail } from '@tw/contract';
import { Locked, Panel, Slot } from '@tw/ui';
import { biddableKinds } from '@tw/vocabulary';
import { useRef } from 'react';
import { BodyPanel } from './body/body-panel';
import { EvidenceContext, useEvidencePointer } from './body/evidence';
import { ContactsPanel } from './contacts-panel';
import { DoubtsAlert } from './facts/doubts-alert';
import { FactsPanel } from './facts/facts-panel';
import { KeyFigures } from './facts/key-figures';
import { OfferPanels } from './facts/offer-panels';
import { ReportedNotice } from './facts/report-button';
import { LinksPanel } from './links-panel';
import { NoticeHeading } from './notice-heading';
import { ProjectAlerts } from './project/project-alerts';
import { TimelinePanel } from './project/timeline-panel';
import { AnswerPanel } from './terms/answer-panel';
import { LotsPanel } from './terms/lots-panel';
import { EssentialsPanel } from './terms/terms-panels';

const column = { display: 'flex', flexDirection: 'column', gap: 2, minWidth: 0 };

// On a phone the timeline and the contacts come before the body, which can be very long.
const columns = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplateAreas: { xs: '"facts" "aside" "body"', lg: '"facts aside" "body aside"' },
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 16.5rem' },
  gridTemplateRows: { lg: 'auto 1fr' },
};

export function NoticeView({ notice }: { notice: NoticeDetail }) {
  const { content, upgrade } = notice;
  const pointer = useEvidencePointer(content);
  const body = useRef<HTMLDivElement>(null);

  function goToBody() {
    body.current?.scrollIntoView();
    body.current?.focus({ preventScroll: true });
  }

  return (
    <EvidenceContext value={pointer}>
      <ReportedNotice value={notice.id}>
        <Box
          component="article"
          sx={{ ...column, maxWidth: '72rem', mx: 'auto', overflowWrap: 'anywhere' }}
        >
          <Panel flush>
            <NoticeHeading notice={notice} onToBody={goToBody} />
            <KeyFigures notice={notice} />
          </Panel>
          {content ? (
            <Box sx={columns}>
              <Box sx={{ ...column, gridArea: 'facts' }}>
                <ProjectAlerts notice={notice} content={content} />
                <DoubtsAlert doubts={content.doubts} />
                <AnswerPanel notice={notice} content={content} />
                {biddableKinds.includes(notice.kind) && (
                  <LotsPanel notice={notice} content={content} />
                )}
                <EssentialsPanel content={content} />
                <Slot name="noticePanels" props={{ notice }} />
                <OfferPanels facts={content.facts} />
                <FactsPanel notice={notice} content={content} />
              </Box>
              <Box sx={{ ...column, gridArea: 'aside' }}>
                <TimelinePanel noticeId={notice.id} content={content} />
                <ContactsPanel content={content} upgrade={upgrade} />
                <LinksPanel content={content} />
              </Box>
              <Box ref={body} tabIndex={-1} sx={{ gridArea: 'body', minWidth: 0, outline: 0 }}>
                <BodyPanel content={content} />
              </Box>
            </Box>
          ) : (
            <Panel title="今日的公告全文已看完，明天 0 点恢复">
              <Locked lacking="fullNoticesPerDay" {...upgrade} />
            </Panel>
          )}
        </Box>
      </ReportedNotice>
    </EvidenceContext>
  );
}
