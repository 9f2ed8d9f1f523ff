import type { NoticeMarkKind } from '@tw/contract';

export const markWords = {
  visited: {
    tab: '最近浏览',
    verb: '浏览',
    remove: '删除记录',
    empty: '还没有浏览记录',
    hint: '打开过的公告会在这里保留一年。',
  },
  starred: {
    tab: '我的收藏',
    verb: '收藏',
    remove: '取消收藏',
    empty: '还没有收藏',
    hint: '点亮公告旁的星标，即可跟踪该项目的变更和结果。',
  },
  muted: {
    tab: '已屏蔽项目',
    verb: '屏蔽',
    remove: '取消屏蔽',
    empty: '没有屏蔽任何项目',
    hint: '屏蔽的项目不再出现在查询和推送中，可随时在这里恢复。',
  },
} satisfies Record<NoticeMarkKind, object>;
