import { ChefHat, ReceiptIndianRupee, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from '../../ui/logo.tsx';
import { PageTitle } from '../../ui/page-title.tsx';
import { ThemeToggle } from '../../ui/theme-toggle.tsx';
import { SampleBill } from './sample-bill.tsx';

const POINTS = [
  { icon: WifiOff, text: 'The till keeps billing when the internet drops' },
  { icon: ChefHat, text: 'Each kitchen station sees only its own tickets' },
  { icon: ReceiptIndianRupee, text: 'GST invoices, numbered without gaps' },
];

interface WelcomeFrameProps {
  title: string;
  description: ReactNode;
  children?: ReactNode;
}

export function WelcomeFrame({ title, description, children }: WelcomeFrameProps): ReactElement {
  return (
    <div className="grid min-h-dvh grid-cols-1 lg:grid-cols-2">
      <PageTitle>{title}</PageTitle>
      <div className="flex flex-col px-5 py-5 sm:px-10">
        <header className="flex items-center justify-between">
          <a href="/" className="rounded-control">
            <Logo />
          </a>
          <ThemeToggle />
        </header>
        <main className="m-auto grid w-full max-w-sm gap-6 py-8">
          <div>
            <h1 className="text-3xl font-bold">{title}</h1>
            <p className="mt-1.5 wrap-anywhere text-muted">{description}</p>
          </div>
          {children}
        </main>
      </div>
      <aside className="m-3 grid place-content-center gap-10 rounded-sheet border border-sidebar-line bg-sidebar px-12 py-8 text-sidebar-ink max-lg:hidden">
        <div className="max-w-md">
          <p className="font-display text-4xl font-bold tracking-tight text-balance">
            From the first order <span className="text-sidebar-accent">to day close.</span>
          </p>
          <ul className="mt-6 grid gap-3 text-[0.9375rem]">
            {POINTS.map(({ icon: Icon, text }) => (
              <li key={text} className="flex gap-3">
                <Icon aria-hidden className="size-5 shrink-0 text-sidebar-accent" />
                {text}
              </li>
            ))}
          </ul>
        </div>
        <SampleBill />
      </aside>
    </div>
  );
}
