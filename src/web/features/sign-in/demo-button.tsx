import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { openDemo } from '../../../protocol/routes/auth.ts';
import { useAction } from '../../platform/queries.ts';
import { storeSession } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';

export function DemoButton(): ReactElement {
  const navigate = useNavigate();
  const open = useAction(openDemo, {
    onSuccess: (session) => {
      storeSession(session);
      navigate('/dashboard');
    },
  });
  return (
    <div className="grid gap-2">
      <Button size="touch" icon={Sparkles} busy={open.isPending} onClick={() => open.mutate({})}>
        Try the demo restaurant
      </Button>
      <p aria-live="polite" className="text-center text-sm text-muted">
        {open.isPending
          ? 'Making 90 days of sales. This takes a few seconds…'
          : 'Your own copy, with no account needed.'}
      </p>
      {open.error && <Notice tone="danger">{open.error.message}</Notice>}
    </div>
  );
}
