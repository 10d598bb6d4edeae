import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';

export function DemoButton(): ReactElement {
  return (
    <div className="grid gap-2">
      <a href="/demo" className={buttonClass({ size: 'touch' })}>
        <Sparkles aria-hidden className="size-5" />
        Try the demo restaurant
      </a>
      <p className="text-center text-sm text-muted">Your own copy, with no account needed.</p>
    </div>
  );
}
