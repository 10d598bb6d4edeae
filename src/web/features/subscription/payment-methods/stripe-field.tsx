import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { FieldError, inputClass } from '../../../ui/field.tsx';
import type { CardElement, StripeJs } from './stripe.ts';

interface StripeFieldProps {
  stripe: StripeJs;
  onMounted: (card: CardElement) => void;
}

/** Stripe draws in a frame of its own, which our styles do not reach and whose contents we cannot read. */
export function StripeField({ stripe, onMounted }: StripeFieldProps): ReactElement {
  const labelId = useId();
  const host = useRef<HTMLDivElement>(null);
  const [error, setError] = useState<string>();

  useEffect(() => {
    if (!host.current) return;
    const theme = getComputedStyle(host.current);
    const colour = (name: string): string => theme.getPropertyValue(`--color-${name}`).trim();
    const card = stripe.elements().create('card', {
      style: {
        base: {
          color: colour('ink'),
          iconColor: colour('muted'),
          fontSize: '16px',
          '::placeholder': { color: colour('muted') },
        },
        invalid: { color: colour('danger'), iconColor: colour('danger') },
      },
      classes: { focus: 'outline-2 -outline-offset-1 outline-focus' },
      disableLink: true,
    });
    card.mount(host.current);
    card.on('change', (change) => setError(change.error?.message));
    onMounted(card);
    return () => card.destroy();
  }, [stripe, onMounted]);

  return (
    <fieldset aria-labelledby={labelId} className="grid min-w-0 gap-1.5">
      <p id={labelId} className="text-sm font-medium">
        Card Details
      </p>
      <div ref={host} className={inputClass('md', 'content-center')} />
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
