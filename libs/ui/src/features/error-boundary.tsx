import Button from '@mui/material/Button';
import { Component, type ReactNode } from 'react';
import { Empty } from '../page/states';
import { isMissingChunk, reloadOnce } from './missing-chunk';

interface Props {
  children: ReactNode;
  /** For a small part of a page, where a full error state would not fit. */
  compact?: boolean;
}

/** Keeps a fault to the part that has it, and fetches a new release when the old one's code is gone. */
export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(error: unknown) {
    if (isMissingChunk(error)) reloadOnce();
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    const reload = () => location.reload();
    if (this.props.compact) return <Button onClick={reload}>加载失败，点击刷新</Button>;
    return (
      <Empty
        title="页面未能加载"
        hint="系统可能刚刚更新，或网络暂时中断。刷新后即可继续，已打开的标签页会保留。"
        action={
          <Button variant="contained" onClick={reload}>
            刷新页面
          </Button>
        }
      />
    );
  }
}
