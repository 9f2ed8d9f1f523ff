import { screen, waitFor } from '@testing-library/react';
import { listApprovalOptions, listApprovalResults } from '@tw/contract';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { useState } from 'react';
import { emptyQuery } from '../query-address';
import { ProjectRows } from './project-rows';

const server = mockWorkbench();

function Approvals() {
  const [query, setQuery] = useState(emptyQuery('approval'));
  return <ProjectRows query={query} onChange={setQuery} />;
}

it('offers only the results that the chosen matter has', async () => {
  server.answer(listApprovalOptions, {
    projectTypes: ['备案', '核准'],
    stages: ['已办结', '不予核准'],
  });
  const asked = server.answer(listApprovalResults, ['已办结']);
  const { user } = renderFeature({}, { children: <Approvals /> });
  await screen.findByText('不予核准');

  await user.click(screen.getByText('备案'));
  await waitFor(() => expect(screen.queryByText('不予核准')).toBeNull());
  expect(asked).toEqual([{ projectType: '备案' }]);
  await user.click(screen.getByText('核准'));
  expect(await screen.findByText('不予核准')).toBeInTheDocument();
});
