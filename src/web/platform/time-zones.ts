// Chromium lists India's zone under its former name.
const TIME_ZONES = Intl.supportedValuesOf('timeZone').map((zone) => zone.replace('Calcutta', 'Kolkata'));

export function timeZoneOptions(chosen: string): { value: string; label: string }[] {
  return [...new Set([...TIME_ZONES, chosen])]
    .sort()
    .map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}
