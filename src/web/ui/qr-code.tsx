import { type ReactElement, useMemo } from 'react';
import { encode } from 'uqr';

interface QrCodeProps {
  value: string;
  label: string;
  /** Pixels along a side. */
  size?: number;
  className?: string;
}

/** Black on white with a four-module margin in both themes, since many scanners read nothing else. */
export function QrCode({ value, label, size = 192, className }: QrCodeProps): ReactElement {
  const { modules, path } = useMemo(() => {
    const code = encode(value, { ecc: 'M', border: 4 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { modules: code.size, path: squares.join('') };
  }, [value]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${modules} ${modules}`}
      width={size}
      height={size}
      className={className}
    >
      <rect width={modules} height={modules} rx="1.5" fill="#fff" />
      <path d={path} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
