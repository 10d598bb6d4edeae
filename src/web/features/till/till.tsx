import type { ReactElement } from 'react';
import { ScreenProvider } from './shell/screen.tsx';
import { TillScreen } from './shell/till-screen.tsx';
import { LockScreen } from './staff/lock-screen.tsx';
import { OperatorProvider } from './staff/operator.tsx';
import { useShift } from './staff/shift.ts';

export function Till(): ReactElement {
  const { person } = useShift();
  if (!person) return <LockScreen />;
  return (
    <OperatorProvider person={person}>
      <ScreenProvider>
        <TillScreen />
      </ScreenProvider>
    </OperatorProvider>
  );
}
