export function ForecastPage(): null {
  return null;
}
