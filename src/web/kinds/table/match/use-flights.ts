import { useCallback, useState } from 'react';
import type { TableView } from '../../../../kinds/table/view.ts';
import { type Flight, flightsAfter } from './flights.ts';

interface Air {
  readonly view: TableView;
  readonly flights: readonly Flight[];
}

/**
 * The cards in the air, and a function that lands those of a beat. They are known in the very render that moves them,
 * so none is drawn where it has yet to land. A `still` table has none.
 */
export function useFlights(view: TableView, still: boolean): [readonly Flight[], (beat: number) => void] {
  const [air, setAir] = useState<Air>({ view, flights: [] });
  if (air.view !== view) setAir({ view, flights: still ? [] : flightsAfter(air.flights, air.view, view) });
  const land = useCallback((beat: number) => {
    setAir((old) => {
      const flights = old.flights.filter((flight) => flight.beat !== beat);
      return flights.length < old.flights.length ? { ...old, flights } : old;
    });
  }, []);
  return [air.flights, land];
}
