import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { PICTURES, type PictureName, SHAPES } from './pictures.ts';

const URLS = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });
const USUAL_SIZES = { wide: '(min-width: 64rem) 50rem, 90vw', phone: '16rem' };

interface PictureProps {
  name: PictureName;
  /** For the one that is in view when the page opens. */
  first?: boolean;
  className?: string;
}

export function Picture({ name, first, className }: PictureProps): ReactElement {
  const { shape, alt } = PICTURES[name];
  const { width, height, widths } = SHAPES[shape];
  const urlAt = (pixels: number): string | undefined => URLS[`./pictures/${name}-${pixels}.webp`];
  return (
    <img
      alt={alt}
      width={width}
      height={height}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : undefined}
      sizes={USUAL_SIZES[shape]}
      srcSet={widths.map((pixels) => `${urlAt(pixels)} ${pixels}w`).join(', ')}
      src={urlAt(width)}
      className={clsx('w-full', className)}
    />
  );
}

interface DeviceProps {
  shape: keyof typeof SHAPES;
  className?: string;
  children: ReactNode;
}

/** A tablet or a phone. Its edge and corners grow with it. */
export function Device({ shape, className, children }: DeviceProps): ReactElement {
  return (
    <div className={clsx('@container', className)}>
      <div className="device" data-shape={shape}>
        <div>{children}</div>
      </div>
    </div>
  );
}

/** A screen of the real product, in its device. */
export function Screenshot({ name, first, className }: PictureProps): ReactElement {
  return (
    <Device shape={PICTURES[name].shape} className={className}>
      <Picture name={name} first={first} />
    </Device>
  );
}
