import '../../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Till } from '../../features/till/till.tsx';
import { DeviceGate } from '../../platform/device/device-gate.tsx';
import { Toaster } from '../../ui/toast.tsx';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root');

createRoot(root).render(
  <StrictMode>
    <DeviceGate kind="till">
      <Till />
    </DeviceGate>
    <Toaster />
  </StrictMode>,
);
