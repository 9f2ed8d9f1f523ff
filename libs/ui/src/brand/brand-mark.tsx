import { useId } from 'react';
import { useBrand } from './use-brand';

/** The brand's logo. It is decoration: put the name beside it. */
export function BrandMark({ size = 32 }: { size?: number | string }) {
  const { logo, colours } = useBrand();
  const gradient = useId();
  return (
    <svg viewBox="0 0 32 32" style={{ width: size, height: size, flex: 'none' }} aria-hidden>
      <linearGradient id={gradient} x2="1" y2="1">
        <stop stopColor={colours.bright} />
        <stop offset="1" stopColor={colours.deep} />
      </linearGradient>
      <rect width="32" height="32" rx="8" fill={`url(#${gradient})`} />
      <path
        d={logo.strokes}
        fill="none"
        stroke="#fff"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <path d={logo.detail} fill={colours.accent} />
    </svg>
  );
}
