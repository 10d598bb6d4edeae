import '../../ui/theme.css';
import './large-screens.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { KitchenScreens } from '../../features/kitchen/kitchen-screens.tsx';
import { DeviceGate } from '../../platform/device/device-gate.tsx';
import { Toaster } from '../../ui/toast.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <DeviceGate kind="kitchen">
      <KitchenScreens />
    </DeviceGate>
    <Toaster />
  </StrictMode>,
);
