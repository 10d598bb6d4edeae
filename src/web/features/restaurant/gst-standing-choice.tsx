import type { ReactElement } from 'react';
import { GST_STANDINGS, type GstStanding, STANDINGS } from './gst-standing.ts';

interface GstStandingChoiceProps {
  value: GstStanding;
  onChange: (standing: GstStanding) => void;
}

export function GstStandingChoice({ value, onChange }: GstStandingChoiceProps): ReactElement {
  return (
    <fieldset className="grid gap-2 sm:grid-cols-2">
      <legend className="mb-1.5 text-sm font-medium">How are you registered for GST?</legend>
      {GST_STANDINGS.map((standing) => (
        <label
          key={standing}
          className="flex cursor-pointer gap-3 rounded-control border border-line-strong/50 p-3 hover:border-line-strong has-checked:border-brand has-checked:ring-1 has-checked:ring-brand"
        >
          <input
            type="radio"
            name="gst-standing"
            checked={standing === value}
            onChange={() => onChange(standing)}
            className="mt-0.5 size-4 shrink-0 accent-brand"
          />
          <span>
            <span className="block font-semibold">{STANDINGS[standing].label}</span>
            <span className="block text-[0.8125rem]/5 text-muted">{STANDINGS[standing].hint}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
