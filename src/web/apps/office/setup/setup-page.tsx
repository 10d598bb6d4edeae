import type { ComponentType, ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { MenuStep } from '../../../features/menu/setup/menu-step.tsx';
import { RestaurantStep } from '../../../features/restaurant/restaurant-step.tsx';
import { TaxStep } from '../../../features/restaurant/tax-step.tsx';
import { TablesStep } from '../../../features/tables/tables-step.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { Logo } from '../../../ui/logo.tsx';
import { Steps } from '../../../ui/steps.tsx';
import { ThemeToggle } from '../../../ui/theme-toggle.tsx';
import type { StepMoves } from '../../../ui/wizard-step.tsx';
import { ReadyStep } from './ready-step.tsx';

const STEPS = [
  { id: 'restaurant', label: 'Restaurant', Step: RestaurantStep },
  { id: 'tax', label: 'Tax', Step: TaxStep },
  { id: 'tables', label: 'Tables', Step: TablesStep },
  { id: 'menu', label: 'Menu', Step: MenuStep },
  { id: 'ready', label: 'First bill', Step: ReadyStep },
] as const satisfies readonly { id: string; label: string; Step: ComponentType<StepMoves> }[];

/** The step is in the address, so that reloading and the browser's Back both keep one's place. */
export function SetupPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const step = STEPS.find(({ id }) => id === search.get('step')) ?? STEPS[0];
  const index = STEPS.indexOf(step);
  const go = (by: number) => (): void => setSearch({ step: (STEPS[index + by] ?? step).id });
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-6 px-4 pt-4 sm:pt-6">
      <header className="flex items-center gap-1">
        <Logo className="mr-auto" />
        <Link to="/dashboard" className={buttonClass({ variant: 'ghost', className: 'text-muted' })}>
          Finish later
        </Link>
        <ThemeToggle className="text-muted" />
      </header>
      <main className="grid grid-cols-1 gap-6">
        <Steps steps={STEPS.map(({ label }) => label)} current={index} />
        <step.Step onNext={go(1)} onBack={index > 0 ? go(-1) : undefined} />
      </main>
    </div>
  );
}
