import { Check, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { DietMark } from '../../ui/diet-mark.tsx';

const LINES = [
  { diet: 'veg', name: '1 × Paneer Tikka', amount: '280.00' },
  { diet: 'non_veg', name: '1 × Chicken Biryani, half', amount: '220.00' },
  { diet: 'veg', name: '4 × Butter Naan', amount: '200.00' },
] as const;

const TAXES = [
  { name: 'CGST 2.5%', amount: '17.50' },
  { name: 'SGST 2.5%', amount: '17.50' },
];

/** An illustration, so screen readers skip it. */
export function SampleBill(): ReactElement {
  return (
    <div aria-hidden className="relative w-80 select-none">
      <div className="-rotate-2 rounded-card bg-raised p-5 text-ink shadow-overlay">
        <div className="flex items-start justify-between border-b border-dashed border-line-strong/60 pb-3">
          <div>
            <p className="font-display text-lg font-bold">Table 7</p>
            <p className="text-xs text-muted">T01A/2627/000123</p>
          </div>
          <Badge tone="ok" icon={Check}>
            Paid by UPI
          </Badge>
        </div>
        <div className="grid gap-2 py-3">
          {LINES.map(({ diet, name, amount }) => (
            <p key={name} className="flex items-center gap-2">
              <DietMark diet={diet} />
              <span className="grow">{name}</span>
              {amount}
            </p>
          ))}
          {TAXES.map(({ name, amount }) => (
            <p key={name} className="flex justify-between text-xs text-muted">
              <span>{name}</span>
              {amount}
            </p>
          ))}
        </div>
        <p className="flex items-baseline justify-between border-t border-dashed border-line-strong/60 pt-3 font-semibold">
          Total <span className="font-display text-2xl font-bold">₹735.00</span>
        </p>
      </div>
      <Badge tone="warn" size="lg" icon={WifiOff} className="absolute! -bottom-4 -left-4 rotate-2 shadow-raised">
        Offline, still billing
      </Badge>
    </div>
  );
}
