import { toPrintedReading } from './printed-reading';
import { readNotice } from './read-notice';

function printed(text, day) {
  const notice = { title: '青岚河整治工程招标公告', publishedAt: Date.parse(`${day}T09:00+08:00`) };
  return toPrintedReading({ ...notice, facts: readNotice({ ...notice, text }).facts });
}

const timetable = '获取招标文件截止时间：2026年3月9日\n投标截止时间：2026年3月23日9时30分';

it('doubts the day of a call that was posted again after it had closed, and keeps its times', () => {
  const deadline = '2026-03-23T09:30:00+08:00';
  expect(printed(timetable, '2026-03-02')).toMatchObject({ deadline, doubtful: [] });
  expect(printed(timetable, '2026-04-20')).toMatchObject({
    deadline,
    publishedAt: null,
    doubtful: ['publishedAt'],
  });
});

it('does not take the date that signs a notice for a deadline that it only refers to', () => {
  expect(printed('到账截止时间\n同投标截止时间\n2026年3月2日', '2026-03-02').deadline).toBeNull();
});

it('takes an estate’s developer for its buyer where no other is named', () => {
  expect(printed('本住宅项目，由岚汀置业有限公司开发建设。', '2026-03-02').buyer).toBe(
    '岚汀置业有限公司',
  );
});
